package scenario

import (
	"slices"
	"strings"

	"kitgen/internal/decode"
	"kitgen/internal/diag"
	"kitgen/internal/spell"
)

const longestValue = 32 << 10 // bytes, as for any text

// Variable gives the values of a range such as `1-6`, and false for a plain value.
func (v *Value) Variable() (Range, bool) { return variable(v.Value) }

func variable(text Text) (Range, bool) {
	r, ok := ParseRange(text)
	return r, ok && !r.Open && r.Low != r.High
}

// values fills `{{name}}` in scalars that are not prose. It works on nodes, because it is needed to read them.
type values struct {
	written map[string]Text
	names   []string
	settled map[string]*settledValue
	pending []string
	quiet   bool // some values may not have been read
}

type settledValue struct {
	text string
	uses []decode.Use
	ok   bool
}

func newValues(node *decode.Node, incomplete bool) *values {
	v := &values{written: map[string]Text{}, settled: map[string]*settledValue{}, quiet: incomplete}
	if node == nil {
		return v
	}
	v.quiet = v.quiet || node.Kind != decode.Mapping && node.Kind != decode.Empty
	for _, entry := range slices.Backward(node.Entries) {
		name, value := spell.Fold(entry.Key.Value), entry.Value
		if inner := value.Get("value"); inner != nil {
			value = inner
		}
		v.written[name] = value.Text
		v.names = append(v.names, entry.Key.Value)
		if value.Kind != decode.Scalar {
			v.settled[name] = &settledValue{}
		}
	}
	slices.Reverse(v.names)
	return v
}

func (v *values) expand(text Text, thing string, findings *diag.List) (Text, []decode.Use, bool) {
	if thing != "" {
		thing += ": "
	}
	var uses []decode.Use
	for from := 0; ; {
		start, end, found := NextPlaceholder(text.Value, from)
		if !found {
			return text, uses, true
		}
		name, at := strings.TrimSpace(text.Value[start+2:end-2]), text.At(start, end)
		value := v.find(name, at, thing, findings)
		if !value.ok {
			return text, uses, false
		}
		if len(text.Value)+len(value.text) > longestValue {
			findings.Add(diag.Limit, at, "%swith its values filled in, this is over the limit of 32 KiB", thing).Hintf("Shorten the values.")
			return text, uses, false
		}
		for _, use := range append([]decode.Use{{Name: spell.Fold(name)}}, value.uses...) {
			if !slices.ContainsFunc(uses, func(u decode.Use) bool { return u.Name == use.Name }) {
				uses = append(uses, decode.Use{Name: use.Name, Span: at})
			}
		}
		text, from = text.Replace(start, end, value.text), start+len(value.text)
	}
}

func (v *values) find(name string, at diag.Span, thing string, findings *diag.List) *settledValue {
	key := spell.Fold(name)
	written, known := v.written[key]
	_, isVariable := variable(written)
	switch {
	case !known && strings.ContainsAny(name, "(+*/"):
		findings.Add(diag.BadValue, at, "%s`{{%s}}` is a calculation, and those work only in text", thing, name).
			Hintf("Work it out, put the answer under `values`, and use its name here.")
	case !known && !v.quiet:
		finding := findings.Add(diag.UnknownName, at, "%sthere is no value called `%s`", thing, name)
		if finding.Hint = spell.Hint(name, v.names); len(v.names) == 0 {
			finding.Hintf("Add it under `values:`.")
		}
	case !known:
	case isVariable:
		findings.Add(diag.BadValue, at, "%s`%s` is a variable, and one value is needed here", thing, name).
			Hintf("Give it a single value. In a roll, use its name without the braces.")
	case v.settled[key] != nil:
		return v.settled[key]
	case slices.Contains(v.pending, key):
		loop := append(slices.Clone(v.pending[slices.Index(v.pending, key):]), key)
		findings.Add(diag.Circular, at, "the value `%s` depends on itself: %s", name, strings.Join(loop, ", then ")).
			Hintf("Give one of them a plain number, length or word.")
	default:
		v.pending = append(v.pending, key)
		text, uses, ok := v.expand(written, name, findings)
		v.pending = v.pending[:len(v.pending)-1]
		v.settled[key] = &settledValue{text.Value, uses, ok}
		return v.settled[key]
	}
	return &settledValue{}
}

// NextPlaceholder finds the next `{{...}}` from a byte offset on, braces included.
func NextPlaceholder(text string, from int) (start, end int, found bool) {
	start = strings.Index(text[from:], "{{")
	if start < 0 {
		return 0, 0, false
	}
	start += from
	length := strings.Index(text[start:], "}}")
	return start, start + length + 2, length >= 0
}
