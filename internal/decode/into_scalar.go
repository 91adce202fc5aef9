package decode

import (
	"errors"
	"reflect"
	"strconv"
	"strings"

	"kitgen/internal/diag"
	"kitgen/internal/spell"
)

func isScalarType(t reflect.Type) bool {
	return t == textType || t == proseType || t == intType || t == boolType || reflect.PointerTo(t).Implements(scannerType)
}

func (r *Reader) scalar(v reflect.Value, f *field, key Text, n *Node) {
	text, ok := r.typed(v.Type() == proseType, f, key, n)
	if !ok {
		return
	}
	if v.Type() == proseType {
		v.Set(reflect.ValueOf(Prose{text}))
		return
	}
	if text, ok = r.expand(text); !ok {
		return
	}
	var problem *diag.Problem
	switch target := v.Addr().Interface().(type) {
	case *Text:
		problem = target.choose(text, f)
	case *Int:
		problem = target.scan(text, f)
	case *Bool:
		problem = target.scan(text, f)
	case Scanner:
		problem = target.Scan(text)
	}
	if problem != nil {
		v.SetZero()
		r.fail(problem.Rule, text.At(problem.Start, problem.End), "%s", problem.Message).Hint = problem.Hint
	}
}

// typed gives the characters of a node that should be one value.
func (r *Reader) typed(isProse bool, f *field, key Text, n *Node) (Text, bool) {
	switch {
	case n.Kind == Scalar && (isProse && !f.is("required") || strings.TrimSpace(n.Value) != ""), isProse && isSentence(n):
		return n.Text, true
	case isBlank(n) || n.Kind == Scalar:
		if !isProse || f.is("required") {
			r.fail(diag.BadValue, key.Span, "`%s` has no value", f.key).Hintf("Write one after the colon, or remove the line. %s", f.doc)
		}
	case isProse && n.Value != "":
		r.fail(diag.Syntax, n.Span, "text that starts with `%c` is read as %s", n.Value[0], describe(n)).
			Hintf("Put the text in quotes: '%s'", strings.ReplaceAll(n.Value, "'", "''"))
	case isProse:
		r.fail(diag.BadValue, n.Span, "`%s` takes text, but this is %s", f.key, describe(n)).
			Hintf("For several lines, or text with a colon or a dash in it, put `|` after the key's colon and indent the text under it.")
	default:
		r.fail(diag.BadValue, n.Span, "`%s` takes a single value, but this is %s", f.key, describe(n)).Hint = f.doc
	}
	return Text{}, false
}

func (r *Reader) expand(text Text) (Text, bool) {
	if r.Expand == nil || !strings.Contains(text.Value, "{{") {
		return text, true
	}
	text, uses, ok := r.Expand(text, r.owner.Key.Value, r.Findings)
	r.owner.Uses = append(r.owner.Uses, uses...)
	r.owner.Broken = r.owner.Broken || !ok
	return text, ok
}

func (r *Reader) node(v reflect.Value, f *field, key Text, n *Node) {
	if isBlank(n) {
		r.typed(false, f, key, n)
	} else if expanded, ok := r.expandAll(n); ok {
		v.Set(reflect.ValueOf(expanded))
	}
}

// expandAll copies a tree with its {{values}} filled in.
func (r *Reader) expandAll(n *Node) (*Node, bool) {
	expanded, ok := &Node{Kind: n.Kind, Text: n.Text}, n.Kind != Invalid
	if n.Kind == Scalar {
		expanded.Text, ok = r.expand(n.Text)
	}
	for _, item := range n.Items {
		item, itemOK := r.expandAll(item)
		expanded.Items, ok = append(expanded.Items, item), ok && itemOK
	}
	for _, entry := range n.Entries {
		value, valueOK := r.expandAll(entry.Value)
		expanded.Entries, ok = append(expanded.Entries, Entry{entry.Key, value}), ok && valueOK
	}
	r.owner.Broken = r.owner.Broken || !ok
	return expanded, ok
}

func badValue(text Text, f *field, wanted, hint string) *diag.Problem {
	return &diag.Problem{Rule: diag.BadValue, Message: "`" + f.key + "` is `" + text.Value + "`, which is not " + wanted, Hint: hint}
}

// choose takes the text, in its declared spelling where the field lists its choices.
func (t *Text) choose(text Text, f *field) *diag.Problem {
	*t = text
	for _, choice := range f.choices {
		if spell.Same(choice, text.Value) {
			t.Value = choice
			return nil
		}
	}
	if f.choices != nil {
		return badValue(text, f, "one of its choices", spell.Hint(text.Value, f.choices))
	}
	return nil
}

func (i *Int) scan(text Text, f *field) *diag.Problem {
	digits := strings.NewReplacer("−", "-", "–", "-", "‒", "-", "‑", "-").Replace(strings.TrimSpace(text.Value))
	if digits != "" && (digits[0] == '-' || digits[0] == '+') {
		digits = digits[:1] + strings.TrimSpace(digits[1:])
	}
	value, err := strconv.Atoi(digits)
	if errors.Is(err, strconv.ErrRange) {
		return badValue(text, f, "a number of a size that kitgen can use", "Use at most 18 digits.")
	} else if err != nil {
		return badValue(text, f, "a whole number", strings.TrimSpace("Write digits only, such as `3`. "+f.doc))
	}
	*i = Int{value, text.Span}
	return nil
}

func (b *Bool) scan(text Text, f *field) *diag.Problem {
	value, ok := Truth(text.Value)
	if !ok {
		return badValue(text, f, "true or false", "Write `true` or `false`.")
	}
	*b = Bool{value, text.Span}
	return nil
}

// Truth reads the ways of writing true and false.
func Truth(word string) (value, ok bool) {
	switch spell.Fold(word) {
	case "true", "yes", "on":
		return true, true
	case "false", "no", "off":
		return false, true
	}
	return false, false
}
