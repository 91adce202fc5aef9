package plan

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"kitgen/internal/diag"
	"kitgen/internal/dice"
	"kitgen/internal/scenario"
	"kitgen/internal/spell"
)

// mostTableSteps bounds the totals tried and the rows matched against them, for all of a scenario's tables.
const mostTableSteps = 40_000_000

// workOut finds all that a table's roll can give, which row claims each total, and the rows' odds.
func (b *builder) workOut(table *Table, written *scenario.Table) {
	turns := b.turnsOf(table.Turns.Range)
	if b.afterTheEnd(table.Roll, turns.Low) {
		table.Broken = true // that it starts too late is its one finding
		return
	}
	base, problem := b.oddsIn(table, turns.Low)
	if problem == nil && table.Rows[0].Key.Value == "" && !b.shareOut(table, base, written) {
		return
	}
	if written.Clamp.Value && problem == nil {
		table.Clamp = clampOf(table.Rows, base.Outcomes)
	}
	if problem == nil {
		problem = b.reach(table, b.turnsChecked(table))
	}
	if problem == nil && table.Roll != nil {
		problem = cmp.Or(b.chances(table, base, turns), b.alsoChances(table, turns))
		b.noteDice(table.Thing, table.Roll)
	}
	if problem != nil {
		table.rollText.Span = table.RollSpan
		b.problem(table.rollText, table.Thing, problem)
	}
}

// turnsChecked is a table's own turns, and any more in which a grid is pre-rolled on it.
func (b *builder) turnsChecked(table *Table) scenario.Range {
	turns := b.turnsOf(table.Turns.Range)
	for _, sheet := range b.scenario.Prerolls {
		if sheet.Turns.Given() && !sheet.Count.Given() && slices.Contains(b.names.matches(sheet.Table.Value, KindTable), table.Thing) {
			grid := b.gridTurns(sheet.Turns.Range, table.Roll)
			if !b.afterTheEnd(table.Roll, grid.Low) {
				turns.Low, turns.High = min(turns.Low, grid.Low), max(turns.High, grid.High)
			}
		}
	}
	return turns
}

// oddsIn gives the odds in one turn, with every other variable at its lowest. A lookup's scores count alike.
func (b *builder) oddsIn(table *Table, turn int) (*dice.Distribution, *diag.Problem) {
	return b.odds(table, b.lowest(table.variables(), turn))
}

func (b *builder) odds(table *Table, bindings dice.Bindings) (*dice.Distribution, *diag.Problem) {
	if table.Roll != nil {
		return table.Roll.Odds(bindings, &b.budget)
	}
	scores := &dice.Distribution{Total: big.NewInt(int64(table.Range.Count()))}
	for n, one := table.Range.Low, big.NewInt(1); n <= table.Range.High; n++ {
		scores.Outcomes, scores.Weights = append(scores.Outcomes, dice.Value{N: n}), append(scores.Weights, one)
	}
	return scores, nil
}

func (t *Table) variables() []string {
	if t.Roll == nil {
		return nil
	}
	return t.Roll.Variables()
}

// shareOut gives each text of a plain list an equal run of the outcomes.
func (b *builder) shareOut(table *Table, odds *dice.Distribution, written *scenario.Table) bool {
	outcomes, rows := odds.Outcomes, len(table.Rows)
	if len(outcomes)%rows != 0 {
		at := cmp.Or(written.KeySpan("results"), table.RollSpan)
		b.fail(table.Thing, diag.BadValue, at, "%d results cannot share %d outcomes (%s) equally", rows, len(outcomes), dice.Describe(outcomes, outcomes)).
			Hintf("Roll a D%d, change the number of results, or put each one's outcomes before it, as in `1-2: Rain.`", rows)
		return false
	}
	for i, run := range slices.Collect(slices.Chunk(outcomes, len(outcomes)/rows)) {
		shared := dice.Runs(run, outcomes)
		table.Rows[i].Outcomes, table.Rows[i].Key.Value = &shared, dice.Describe(run, outcomes)
	}
	return true
}

// clampOf finds the ends of the rows. An `otherwise` row reaches as far as the plain roll does.
func clampOf(rows []*Row, plain []dice.Value) *Clamp {
	var ends []int
	var openLow, openHigh bool
	for _, row := range rows {
		if row.Outcomes == nil {
			for _, value := range plain {
				if !value.IsWord() {
					ends = append(ends, value.N)
				}
			}
			continue
		}
		for _, part := range row.Outcomes.Parts {
			switch part.Kind {
			case dice.Closed:
				ends = append(ends, part.From, part.To)
			case dice.AtLeast:
				ends, openHigh = append(ends, part.From), true
			case dice.AtMost:
				ends, openLow = append(ends, part.To), true
			}
		}
	}
	if len(ends) == 0 {
		return nil
	}
	return &Clamp{Low: slices.Min(ends), High: slices.Max(ends), HasLow: !openLow, HasHigh: !openHigh}
}

func (t *Table) clamped(value dice.Value) dice.Value {
	if c := t.Clamp; c != nil && !value.IsWord() {
		if c.HasLow {
			value.N = max(value.N, c.Low)
		}
		if c.HasHigh {
			value.N = min(value.N, c.High)
		}
	}
	return value
}

// RowsFor gives the rows that claim a total: one, in a sound table.
func (t *Table) RowsFor(value dice.Value) []*Row {
	if i, known := t.totals[value]; known {
		return t.Reach[i].Rows
	}
	value = t.clamped(value)
	var claiming, rest []*Row
	for _, row := range t.Rows {
		if row.Otherwise {
			rest = append(rest, row)
		} else if row.Always || row.Outcomes.Contains(value) {
			claiming = append(claiming, row)
		}
	}
	if len(claiming) == 0 {
		return rest
	}
	return claiming
}

// shift is a sum of modifiers, by the fewest that make it.
type shift struct {
	sum       int
	modifiers []Modifier
}

func shiftsOf(modifiers []Modifier) []shift {
	shifts, bySum := []shift{{}}, map[int]int{0: 0}
	for _, modifier := range modifiers {
		for _, base := range slices.Clone(shifts) {
			next := shift{base.sum + modifier.Number, append(slices.Clone(base.modifiers), modifier)}
			if i, known := bySum[next.sum]; !known && len(shifts) <= dice.MaxOutcomes {
				bySum[next.sum], shifts = len(shifts), append(shifts, next)
			} else if known && len(next.modifiers) < len(shifts[i].modifiers) {
				shifts[i] = next
			}
		}
	}
	return shifts
}

// Simpler orders totals by how soon players would meet them: with the fewest modifiers, in the earliest turn.
func Simpler(a, b Total) int {
	return cmp.Or(cmp.Compare(len(a.Modifiers), len(b.Modifiers)), cmp.Compare(len(a.Settings), len(b.Settings)),
		slices.CompareFunc(a.Settings, b.Settings, func(x, y Setting) int { return cmp.Compare(x.Value, y.Value) }))
}

func (b *builder) reach(table *Table, turns scenario.Range) *diag.Problem {
	tooMany := &diag.Problem{Rule: diag.Limit, Message: "with its turns, variables and modifiers, it has too many totals to check",
		Hint: fmt.Sprintf("A table may have %d. Use fewer dice or modifiers, or narrow its `turns`.", dice.MaxOutcomes)}
	variations, problem := b.variations(table.variables(), turns)
	shifts, found := shiftsOf(table.Modifiers), map[dice.Value]int{}
	for _, v := range variations {
		odds, problem := b.odds(table, v.bindings)
		if problem != nil {
			return problem
		}
		if last := odds.Outcomes[len(odds.Outcomes)-1]; last.IsWord() && len(table.Modifiers) > 0 {
			return &diag.Problem{Rule: diag.BadValue, Message: "modifiers cannot be added to `" + last.Word + "`", Hint: "Remove `modifiers`, or use dice that have only numbers."}
		}
		if b.tableSteps += 8 * len(odds.Outcomes) * len(shifts); b.tableSteps > mostTableSteps {
			return tooMany
		}
		for _, shift := range shifts {
			for i, value := range odds.Outcomes {
				value.N += shift.sum
				total := Total{Value: value, Settings: v.settings, Modifiers: shift.modifiers, weight: odds.Weights[i], of: odds.Total}
				if at, known := found[value]; !known {
					found[value], table.Reach = len(table.Reach), append(table.Reach, total)
				} else if Simpler(total, table.Reach[at]) < 0 {
					table.Reach[at] = total
				}
			}
			if len(table.Reach) > dice.MaxOutcomes {
				return tooMany
			}
		}
	}
	if b.tableSteps += len(table.Reach) * len(table.Rows) / 4; b.tableSteps > mostTableSteps {
		return tooMany
	}
	table.claim()
	return problem
}

// claim puts the totals in order and matches them with their rows.
func (t *Table) claim() {
	slices.SortStableFunc(t.Reach, func(a, b Total) int {
		return cmp.Or(ones(a.Value.IsWord())-ones(b.Value.IsWord()), cmp.Compare(a.Value.N, b.Value.N))
	})
	totals := make(map[dice.Value]int, len(t.Reach))
	for i := range t.Reach {
		total := &t.Reach[i]
		totals[total.Value], total.Rows = i, t.RowsFor(total.Value)
		for _, row := range total.Rows {
			row.Values = append(row.Values, total.Value)
		}
	}
	t.totals = totals
}

// Chance is that of the total, given its settings and modifiers.
func (t Total) Chance() *big.Rat { return new(big.Rat).SetFrac(t.weight, t.of) }

// List words some of a table's totals for a message, as an author would type them.
func (t *Table) List(values []dice.Value) string {
	if t.Roll != nil && t.Roll.IsTest() {
		var answers []string
		for _, value := range values {
			answers = append(answers, []string{"`no`", "`yes`"}[value.N])
		}
		return spell.And(answers)
	}
	var possible []dice.Value
	if t.Roll != nil && t.Roll.HasDigits() {
		for _, total := range t.Reach {
			possible = append(possible, total.Value)
		}
	}
	return dice.Describe(values, possible)
}

// Ends gives the least and the greatest number that can come up, if any can.
func (t *Table) Ends() (low, high int, ok bool) {
	for _, total := range t.Reach {
		if !total.Value.IsWord() {
			high, ok = total.Value.N, true
		}
	}
	return t.Reach[0].Value.N, high, ok
}
