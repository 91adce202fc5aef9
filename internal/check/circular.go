package check

import "kitgen/internal/diag"

var _ = register(&Rule{
	Name:    diag.Circular,
	Summary: "Includes, values, phases or areas depend on themselves.",
	Doc:     "The message shows the circle. Break it by giving one of them a value or a place of its own.",
})
