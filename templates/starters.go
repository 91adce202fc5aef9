package templates

import "embed"

// Starters holds starters/NAME.yaml, the files that `kitgen new` begins from.
//
//go:embed starters/*.yaml
var Starters embed.FS
