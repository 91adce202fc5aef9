package compose

import (
	"slices"

	"kitgen/layout"
)

// Options is how a kit is to be printed. The zero value prints every part on A4.
type Options struct {
	Paper layout.Size // of the pages to keep
	Parts []Part      // all of them, if empty
}

// Part is a piece of the kit that can be printed or left out.
type Part string

// The parts of a kit.
const (
	Briefing Part = "briefing"
	Rules    Part = "rules"
	Tables   Part = "tables"
	Cards    Part = "cards"
	Tokens   Part = "tokens"
	Prerolls Part = "prerolls"
)

func (o Options) has(part Part) bool { return len(o.Parts) == 0 || slices.Contains(o.Parts, part) }

func (o Options) paper() layout.Size {
	if o.Paper == (layout.Size{}) {
		return layout.Size{W: 210 * layout.MM, H: 297 * layout.MM}
	}
	return o.Paper
}
