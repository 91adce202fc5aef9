package plan

import "slices"

// markEndless finds the tables with no path to a stop, by striking out the ones that have one.
func markEndless(tables []*Table) {
	for _, table := range tables {
		table.Endless = !table.Broken
	}
	for changed := true; changed; {
		changed = false
		for _, table := range tables {
			if table.Endless && table.canStop() {
				table.Endless, changed = false, true
			}
		}
	}
}

func (t *Table) canStop() bool {
	if t.TableKind == RollEach {
		return !slices.ContainsFunc(t.Rows, func(r *Row) bool {
			return r.goesOnForEver() && (r.Always || len(r.Values) == len(t.Reach))
		})
	}
	return slices.ContainsFunc(t.Reach, func(total Total) bool { return len(total.Rows) == 0 || !total.Rows[0].goesOnForEver() })
}

func (r *Row) goesOnForEver() bool { return r.Then != nil && r.Then.Endless }
