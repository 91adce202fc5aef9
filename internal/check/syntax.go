package check

import "kitgen/internal/diag"

var _ = register(&Rule{
	Name:    diag.Syntax,
	Summary: "YAML cannot read a line, or would change what it says.",
	Doc: "Text that holds a colon and a space, or starts with one of `[ { > * ! & # \"`, needs quotes. Indent with spaces, " +
		"not tabs. Where it can, the finding shows the line as it should be typed.",
})
