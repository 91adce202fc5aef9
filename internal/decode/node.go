// Package decode reads YAML strictly. Every value keeps its position and the characters that were typed.
package decode

import (
	"sort"
	"unicode/utf8"

	"kitgen/internal/diag"
	"kitgen/internal/spell"
)

// Kind is the shape of a node.
type Kind int

// The kinds of node.
const (
	Empty   Kind = iota // a key with nothing after it
	Null                // a written, unquoted `null`, which removes a key in a merge
	Scalar              // text, as typed
	List                // Items
	Mapping             // Entries
	Invalid             // already reported; whatever reads it says no more
)

// Node is a YAML value with aliases and merge keys expanded. Nodes may be shared, so nothing changes one.
type Node struct {
	Kind    Kind
	Text    // a scalar's value; for any other kind, only its Span
	Items   []*Node
	Entries []Entry // in the order written, repeated keys included
}

// Entry is one key of a mapping.
type Entry struct {
	Key   Text
	Value *Node
}

// Get finds the value of a key, however it is spelt. It is nil if there is none.
func (n *Node) Get(key string) *Node {
	if n == nil {
		return nil
	}
	key = spell.Fold(key)
	for _, entry := range n.Entries {
		if spell.Fold(entry.Key.Value) == key {
			return entry.Value
		}
	}
	return nil
}

// Text is a scalar that knows where each of its characters was typed.
type Text struct {
	Value string
	Span  diag.Span // its first line
	marks []mark    // by offset; without any, Value runs along the line from Span
}

// mark says that the byte at offset, and those up to the next mark, run along a line from this column.
type mark struct{ offset, line, column int }

// Given reports whether the author wrote this value at all.
func (t Text) Given() bool { return t.Span.Line > 0 }

// At gives the place in the file of Value[start:end], or of all of it when both are zero.
func (t Text) At(start, end int) diag.Span {
	if end == 0 || start > len(t.Value) || !t.Given() {
		return t.Span
	}
	end = max(start, min(end, len(t.Value)))
	from := mark{0, t.Span.Line, t.Span.Column}
	next := sort.Search(len(t.marks), func(i int) bool { return t.marks[i].offset > start })
	if next > 0 {
		from = t.marks[next-1]
	}
	return diag.Span{
		File:   t.Span.File,
		Line:   from.line,
		Column: from.column + utf8.RuneCountInString(t.Value[from.offset:start]),
		Width:  max(1, utf8.RuneCountInString(t.Value[start:end])),
	}
}

// Replace gives the text with Value[start:end] changed. What follows keeps its place in the file.
func (t Text) Replace(start, end int, with string) Text {
	changed := Text{Value: t.Value[:start] + with + t.Value[end:], Span: t.Span}
	for _, m := range t.marks {
		if m.offset <= start {
			changed.marks = append(changed.marks, m)
		}
	}
	after := t.At(end, end+1)
	changed.marks = append(changed.marks, mark{start + len(with), after.Line, after.Column})
	for _, m := range t.marks {
		if m.offset > end {
			changed.marks = append(changed.marks, mark{m.offset + len(with) - (end - start), m.line, m.column})
		}
	}
	return changed
}

// Report records a parser's problem with this text as a finding about the named thing.
func (t Text) Report(findings *diag.List, thing string, problem *diag.Problem) {
	findings.Add(problem.Rule, t.At(problem.Start, problem.End), "%s: %s", thing, problem.Message).Hint = problem.Hint
}
