package check

import "kitgen/internal/diag"

var _ = register(&Rule{
	Name:    diag.MissingKey,
	Summary: "Something lacks a key that it cannot do without.",
	Doc:     "A scenario needs only a `title`. A map needs a `size` or `hexes`, and a table needs its roll and its rows.",
})
