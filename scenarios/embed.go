// Package scenarios holds the built-in examples.
package scenarios

import "embed"

// FS holds each example, with what they include under common/.
//
//go:embed *.yaml common
var FS embed.FS
