package decode

import (
	"kitgen/internal/diag"
	"kitgen/internal/spell"
)

// Covers reports whether a place in a file is part of this thing.
func (k *Keyed) Covers(at diag.Span) bool { return k.Key.Covers(at) || k.Node.covers(at) }

func (n *Node) covers(at diag.Span) bool {
	if n == nil {
		return false
	}
	for _, item := range n.Items {
		if item.covers(at) {
			return true
		}
	}
	for _, entry := range n.Entries {
		if entry.Key.Covers(at) || entry.Value.covers(at) {
			return true
		}
	}
	return n.Text.Covers(at)
}

// Covers reports whether a place in a file is in this text, or just after it.
func (t Text) Covers(at diag.Span) bool {
	const gapBeforeComment = 2
	first, last := t.Span, t.At(len(t.Value), len(t.Value))
	return at.File == first.File &&
		(at.Line > first.Line || at.Line == first.Line && at.Column >= first.Column) &&
		(at.Line < last.Line || at.Line == last.Line && at.Column <= last.Column+gapBeforeComment)
}

// KeySpan is where one of a thing's keys was typed. It is zero if the key is not there.
func (k *Keyed) KeySpan(key string) diag.Span {
	if k.Node != nil {
		for _, entry := range k.Node.Entries {
			if spell.Same(entry.Key.Value, key) {
				return entry.Key.Span
			}
		}
	}
	for _, meant := range k.misspelt {
		if meant.Value == key {
			return meant.Span
		}
	}
	return diag.Span{}
}

// Line is one line of a file.
type Line struct {
	File   string
	Number int
}

// LineOf gives the line that a place is on.
func LineOf(at diag.Span) Line { return Line{at.File, at.Line} }

// Lines lists the lines on which the text can cover a place.
func (t Text) Lines() []Line {
	var lines []Line
	for number, last := t.Span.Line, t.At(len(t.Value), len(t.Value)).Line; number <= last; number++ {
		lines = append(lines, Line{t.Span.File, number})
	}
	return lines
}

// Texts lists the thing's key and all that was typed under it: what it covers is what they cover.
func (k *Keyed) Texts() []Text { return k.Node.appendTexts([]Text{k.Key}) }

func (n *Node) appendTexts(texts []Text) []Text {
	if n == nil {
		return texts
	}
	for _, item := range n.Items {
		texts = item.appendTexts(texts)
	}
	for _, entry := range n.Entries {
		texts = entry.Value.appendTexts(append(texts, entry.Key))
	}
	return append(texts, n.Text)
}
