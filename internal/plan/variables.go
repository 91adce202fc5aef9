package plan

import (
	"maps"
	"math/big"
	"slices"

	"kitgen/internal/diag"
	"kitgen/internal/dice"
	"kitgen/internal/markup"
	"kitgen/internal/scenario"
)

// The variables that every scenario has.
const (
	TurnVariable    = "turn"
	PlayersVariable = "players"
)

const (
	turnsWithoutEnd = 20
	mostCases       = 10_000
)

func (b *builder) readValues() {
	b.candidates = []string{TurnVariable, PlayersVariable}
	add := func(thing *Thing, typed string, variable bool) {
		b.Values = append(b.Values, &Value{Thing: thing, Shown: markup.Smarten(typed), Variable: variable, typed: typed})
	}
	for _, ruler := range b.scenario.Rulers {
		add(b.thing(ruler), ruler.Length.Value, false)
	}
	for _, value := range b.scenario.Values {
		thing := b.thing(value)
		r, variable := value.Variable()
		if variable && r.Low > r.High {
			b.fail(thing, diag.BadValue, r.Span, "the range `%s` runs backwards", value.Value.Value).Hintf("Write `%d to %d`.", r.High, r.Low)
		}
		b.values[thing], b.candidates = value, append(b.candidates, value.Key.Value)
		add(thing, value.Value.Value, variable)
	}
}

// lastTurnUnknown reports whether an error hides how long the game is.
func (b *builder) lastTurnUnknown() bool {
	ends := b.scenario.Ends
	switch {
	case ends == nil:
		return b.scenario.Incomplete
	case ends.LastTurn.Given():
		return ends.LastTurn.Value < 1 || ends.LastTurn.Value > scenario.MostTurns
	}
	return b.scenario.Incomplete || ends.Broken && (ends.Node.Get("when") == nil || ends.KeySpan("last-turn").Line > 0)
}

// afterTheEnd reports whether a roll would need a `turn` that the game never reaches.
func (b *builder) afterTheEnd(roll *dice.Expr, turn int) bool {
	return roll != nil && b.Ends != nil && b.Ends.LastTurn > 0 && turn > b.Ends.LastTurn && slices.Contains(roll.Variables(), TurnVariable)
}

// turnsOf closes a thing's turns at the end of the game.
func (b *builder) turnsOf(turns scenario.Range) scenario.Range {
	closed := scenario.Range{Low: max(1, turns.Low), High: turns.High, Span: turns.Span}
	last := 0
	if b.Ends != nil {
		last = b.Ends.LastTurn
	}
	switch endless := !turns.Given() || turns.Open; {
	case endless && last == 0:
		closed.High = turnsWithoutEnd
	case endless || last > 0 && last < turns.High:
		closed.High = last
	}
	closed.High = max(closed.Low, closed.High)
	return closed
}

// rangeOf gives a variable's values. An author's own value wins over the two that every scenario has.
func (b *builder) rangeOf(variable string, turns scenario.Range) scenario.Range {
	if found := ofKinds(b.names.tiers[0][variable], []Kind{KindValue}); len(found) > 0 {
		r, _ := b.values[found[0]].Variable()
		return r
	}
	if variable == PlayersVariable {
		return b.Players
	}
	return turns
}

func (b *builder) lowest(variables []string, turn int) dice.Bindings {
	bindings := dice.Bindings{TurnVariable: turn}
	for _, variable := range variables {
		bindings[variable] = b.rangeOf(variable, scenario.Range{Low: turn}).Low
	}
	return bindings
}

// variation is one value of each variable.
type variation struct {
	bindings dice.Bindings
	settings []Setting // those above their lowest
}

// variations lists every combination of some variables' values, the lowest first.
func (b *builder) variations(variables []string, turns scenario.Range) ([]variation, *diag.Problem) {
	all := []variation{{bindings: b.lowest(variables, turns.Low)}}
	for _, variable := range variables {
		r, sofar := b.rangeOf(variable, turns), all
		if r.Count() > mostCases/len(all) {
			return nil, &diag.Problem{Rule: diag.Limit, Message: "its variables have more than 10,000 combinations of values", Hint: "Narrow their ranges."}
		}
		for value := r.Low + 1; value <= r.High; value++ {
			for _, base := range sofar {
				next := variation{maps.Clone(base.bindings), append(slices.Clone(base.settings), Setting{variable, value})}
				next.bindings[variable] = value
				all = append(all, next)
			}
		}
	}
	return all, nil
}

// showAll prints an expression without dice: its value or, where variables change that, its least and greatest.
func (b *builder) showAll(expr *dice.Expr) (string, *diag.Problem) {
	variations, problem := b.variations(expr.Variables(), b.turnsOf(scenario.Range{}))
	var numbers []*big.Rat
	for _, v := range variations {
		result, problem := expr.Eval(v.bindings, &b.budget)
		if problem != nil || result.Word != "" {
			return result.Word, problem
		}
		numbers = append(numbers, result.Number)
	}
	if problem != nil {
		return "", problem
	}
	show, unit := Decimal, expr.Unit()
	if expr.IsPercent() {
		show = Percent
	}
	if len(unit) > 1 && unit[0] >= 'A' && unit[0] <= 'z' {
		unit = " " + unit
	}
	least, most := show(slices.MinFunc(numbers, (*big.Rat).Cmp)), show(slices.MaxFunc(numbers, (*big.Rat).Cmp))
	if least != most {
		least += "–" + most
	}
	return least + unit, nil
}
