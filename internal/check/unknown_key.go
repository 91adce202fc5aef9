package check

import "kitgen/internal/diag"

var _ = register(&Rule{
	Name:    diag.UnknownKey,
	Summary: "A key is misspelt, or stands in the wrong place.",
	Doc: "Letter case does not matter, and spaces, dashes and underscores are alike. If the spelling is right, look at the " +
		"indentation: it decides what a key belongs to.",
})
