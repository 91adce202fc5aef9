package check

import "kitgen/internal/diag"

var _ = register(&Rule{
	Name:    diag.SecretLeak,
	Summary: "Text that someone reads names a secret that is kept from them.",
	Doc: "A link, a `{{value}}`, and a row's `then` or `at` all count. Make the text as secret as the thing, or leave the " +
		"thing out of it.",
	Run: func(pass *Pass) {
		for _, mention := range pass.Plan.Evidence.Mentions {
			if mention.Audience.And(mention.Of.Audience) == mention.Audience || mention.Of.Broken {
				continue
			}
			readers := "everyone reads this"
			if mention.Audience.IsSecret() {
				readers = "a side that may not know of it reads this"
			}
			pass.Report(mention.At, "%s: `%s` is secret, and %s", mention.By, mention.Of.Key.Value, readers).
				Hintf("Leave it out, or move these words into a rule with the same `secret`.")
		}
	},
})
