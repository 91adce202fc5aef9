package templates

import _ "embed" // for the icons

// Icons is the outlines of the icons, one a line, each after its names.
//
//go:embed icons/icons.txt
var Icons string
