package check

import (
	"cmp"

	"kitgen/internal/diag"
)

var _ = register(&Rule{
	Name:    diag.Requirement,
	Summary: "One of the scenario's own `require` tests fails.",
	Doc:     "The message shows the values. A test with a variable must hold for every value of it.",
	Run: func(pass *Pass) {
		for _, failure := range pass.Plan.Evidence.Failures {
			hint := failure.Advice.Plain()
			if hint == "" {
				hint = "Change the scenario to meet it, or change the requirement."
			}
			pass.Report(failure.Test.Span, "%s: %s", cmp.Or(failure.Subject, "require"), failure.Evidence).Hint = hint
		}
	},
})
