package check

import "kitgen/internal/diag"

var _ = register(&Rule{
	Name:    diag.Overflow,
	Summary: "Something cannot be fitted on its page or card.",
	Doc: "Text always flows on to another page or card, but a true-size piece cannot. Make it smaller, or choose larger " +
		"paper.",
})
