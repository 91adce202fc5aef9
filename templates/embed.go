// Package templates holds the data that a kit is made from: its themes and the words that it prints.
package templates

import "embed"

// Themes holds themes/NAME.yaml.
//
//go:embed themes/*.yaml
var Themes embed.FS

// Words holds words/*.yaml.
//
//go:embed words/*.yaml
var Words embed.FS
