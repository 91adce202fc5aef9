package check

import "kitgen/internal/diag"

var _ = register(&Rule{
	Name:    diag.CutText,
	Summary: "YAML took the end of a text for a comment.",
	Doc: "A `#` after a space starts a comment. Put the text in quotes to keep all of it. A comment with a space after its " +
		"`#` is never reported.",
})
