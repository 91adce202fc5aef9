package check

import (
	"kitgen/internal/diag"
	"kitgen/internal/scenario"
)

var _ = register(&Rule{
	Name:    diag.NoEnding,
	Summary: "A game with sides and a turn never says when it is over.",
	Doc:     "Add `ends`: a sentence will do.",
	Run: func(pass *Pass) {
		s := pass.Plan.Evidence.Scenario
		if isGame(s) && s.Ends == nil {
			pass.Report(s.KeySpan("turn"), "the scenario has sides and a turn, but does not say when the game ends").
				Hintf("Add `ends:` with a sentence, or with `last-turn`.")
		}
	},
})

// isGame tells a whole game from a handout, which need not end or be won.
func isGame(s *scenario.Scenario) bool { return len(s.Sides) > 0 && len(s.Turn) > 0 && !s.Incomplete }
