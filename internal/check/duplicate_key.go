package check

import "kitgen/internal/diag"

var _ = register(&Rule{
	Name:    diag.DuplicateKey,
	Summary: "A key or a name is given twice in one place.",
	Doc: "YAML would keep one and lose the other. Names that differ only in letter case, spaces, dashes or underscores are " +
		"the same name.",
})
