package check

import "kitgen/internal/diag"

var _ = register(&Rule{
	Name:    diag.MissingFile,
	Summary: "A file that the scenario names is not there.",
	Doc:     "A path starts from the folder of the file that it is written in.",
})
