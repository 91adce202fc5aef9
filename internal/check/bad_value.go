package check

import "kitgen/internal/diag"

var _ = register(&Rule{
	Name:    diag.BadValue,
	Summary: "A value is not of the kind that its key takes.",
	Doc: "The hint shows the forms that work. A path that leads outside the scenario's folder is a bad value too: `--root` " +
		"names a wider folder.",
})
