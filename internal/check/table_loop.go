package check

import (
	"slices"

	"kitgen/internal/diag"
	"kitgen/internal/plan"
	"kitgen/internal/spell"
)

var _ = register(&Rule{
	Name:    diag.TableLoop,
	Summary: "A chain of tables never stops.",
	Doc:     "A table may lead back to itself, as long as some row that can come up ends the chain.",
	Run: func(pass *Pass) {
		endless := map[*plan.Table]bool{}
		for _, table := range pass.Plan.Tables {
			endless[table] = table.Endless
		}
		for _, table := range pass.Plan.Tables {
			if !endless[table] {
				continue
			}
			// Only the circle is at fault, and not the tables that lead into it.
			circle := onward(table, endless)
			if !slices.Contains(circle, table) || slices.ContainsFunc(circle, func(t *plan.Table) bool { return !slices.Contains(onward(t, endless), table) }) {
				continue
			}
			row := table.Rows[slices.IndexFunc(table.Rows, func(r *plan.Row) bool { return comesUp(r) && endless[r.Then] })]
			var names []string
			for _, member := range circle {
				names = append(names, "`"+member.Key.Value+"`")
			}
			pass.Report(row.ThenSpan, "%s: whatever is rolled leads on to %s, for ever", table.Key.Value, spell.And(names)).
				Hintf("Give one of them a row with no `then`.")
			for _, member := range circle {
				delete(endless, member)
			}
		}
	},
})

func comesUp(row *plan.Row) bool { return row.Always || len(row.Values) > 0 }

// onward lists the endless tables that one leads to, nearest first.
func onward(from *plan.Table, endless map[*plan.Table]bool) []*plan.Table {
	found, seen := []*plan.Table{from}, map[*plan.Table]bool{}
	for i := 0; i < len(found); i++ {
		for _, row := range found[i].Rows {
			if comesUp(row) && endless[row.Then] && !seen[row.Then] {
				seen[row.Then] = true
				found = append(found, row.Then)
			}
		}
	}
	return found[1:]
}
