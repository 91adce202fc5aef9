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

// IsScalar reports whether the node is there and is a single value.
func (n *Node) IsScalar() bool { return n != nil && n.Kind == Scalar }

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
