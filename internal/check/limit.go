package check

import "kitgen/internal/diag"

var _ = register(&Rule{
	Name:    diag.Limit,
	Summary: "Something is too large to work out.",
	Doc: "Limits count work and not time, so a file passes or fails alike on every computer. The manual's page on limits " +
		"lists them.",
})
