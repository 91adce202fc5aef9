package plan

import (
	"slices"

	"kitgen/internal/diag"
	"kitgen/internal/dice"
	"kitgen/internal/scenario"
)

func (b *builder) readDice() {
	for _, written := range b.scenario.Dice {
		die := &Die{Thing: b.thing(written)}
		if faces := b.faces(die.Thing, written); !die.Broken {
			var problem *diag.Problem
			if die.Die, problem = dice.NewDie(written.Key.Value, faces); problem != nil {
				b.fail(die.Thing, problem.Rule, written.Key.Span, "%s", problem.Message).Hint = problem.Hint
			}
		}
		b.dice[die.Thing], b.Dice, b.candidates = die, append(b.Dice, die), append(b.candidates, written.Key.Value)
	}
}

func (b *builder) faces(thing *Thing, written *scenario.Die) []string {
	var faces []string
	for _, face := range written.Faces {
		faces = append(faces, face.Value)
	}
	for _, face := range written.Counts {
		if thing.Broken = thing.Broken || face.Broken; !thing.Broken && len(faces) <= dice.MaxOutcomes {
			faces = append(faces, slices.Repeat([]string{face.Key.Value}, b.counted(thing, face.Number, face.Key.Value, dice.MaxOutcomes))...)
		}
	}
	if len(faces) < 2 && !thing.Broken {
		b.fail(thing, diag.BadValue, written.Key.Span, "a die needs at least two faces").
			Hintf("List them, as in `[2, 4, misfire]`, or count them, as in `{hit: 3, blank: 3}`.")
	}
	return faces
}
