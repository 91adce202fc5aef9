package check

import "kitgen/internal/diag"

var _ = register(&Rule{
	Name:    diag.UnknownName,
	Summary: "Nothing has that name, or two things do.",
	Doc: "Where a name could mean two things, put its kind after it (`red zone`, `arrival table`) or its map (`gate on " +
		"fortress`). A bare link to a side's name means the side.",
})
