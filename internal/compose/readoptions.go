package compose

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"kitgen/internal/diag"
	"kitgen/internal/geom"
	"kitgen/internal/scenario"
	"kitgen/internal/spell"
	"kitgen/layout"
)

// bounds says, in millimetres, what an option's lengths may be, and what they usually are.
// A bare number is taken in the one unit that makes it usual.
type bounds struct {
	least, most           float64
	usualLeast, usualMost float64
	example               string
}

var (
	paperBounds  = bounds{100, 1200, 100, 500, "170x240mm"}
	cardBounds   = bounds{40, 300, 40, 160, "70x100mm"}
	bleedBounds  = bounds{0, 13, 1.5, 6.5, "3mm"}
	offsetBounds = bounds{0, 13, 0.3, 7.5, "1mm,-0.5mm"}
)

// ReadOptions reads all print options but the theme. One with a fault keeps its default.
func ReadOptions(print scenario.Print, findings *diag.List) Options {
	r := optionReader{findings}
	o := Options{
		Paper: r.size("paper", print.Paper, papers, paperBounds), paperAt: print.Paper.Span,
		Card: r.size("cards", print.Cards, cardSizes, cardBounds), cardAt: print.Cards.Span,
		Booklet: print.Booklet.Value,
	}
	backsKnown := true
	if print.Backs.Given() {
		o.Backs, backsKnown = choose(r, "backs", print.Backs, backings)
	}
	if print.Bleed.Given() && !spell.Same(print.Bleed.Value, "none") {
		o.Bleed = r.lengths("bleed", print.Bleed, bleedBounds, print.Bleed.Value)[0]
	}
	o.Parts, o.partsAt = r.parts(print.Parts)
	if len(print.BackOffset) > 0 {
		o.BackOffset, o.offsetAt = r.offset(print.BackOffset), print.BackOffset[0].Span
	}
	// A file's offset goes with the file's backs, which a flag may replace.
	if replaced := isFlag(print.Backs.Span) && !isFlag(o.offsetAt); !backsKnown || replaced && o.Backs.Duplex() == layout.DuplexUnset {
		o.BackOffset = layout.Point{}
	}
	if page := o.paper(); o.Booklet && min(page.W, page.H) < paperBounds.least*layout.MM {
		r.refuse("paper", print.Paper, "Use larger paper, or leave out `booklet`.", "is too small to fold into a booklet")
		o.Booklet = false
	}
	return o
}

func isFlag(at diag.Span) bool { return strings.HasPrefix(at.File, "--") }

type optionReader struct{ findings *diag.List }

func (r optionReader) refuse(key string, typed scenario.Text, hint, format string, args ...any) {
	r.findings.Add(diag.BadValue, typed.Span, "%s: `%s` %s", key, typed.Value, fmt.Sprintf(format, args...)).Hint = hint
}

func namesOf[T any](choices []choice[T]) []string {
	names := make([]string, len(choices))
	for i, c := range choices {
		names[i] = c.name
	}
	return names
}

// choose finds a choice by its name, with or without spaces and dashes.
func choose[T any](r optionReader, key string, typed scenario.Text, choices []choice[T]) (value T, ok bool) {
	tight := func(name string) string { return strings.ReplaceAll(spell.Fold(name), " ", "") }
	for _, c := range choices {
		if tight(c.name) == tight(typed.Value) {
			return c.value, true
		}
	}
	r.refuse(key, typed, spell.Hint(typed.Value, namesOf(choices)), "is not one of %s", spell.Or(namesOf(choices)))
	return value, false
}

func (r optionReader) parts(list []scenario.Text) (chosen []Part, at diag.Span) {
	for _, item := range list {
		at = cmp.Or(at, item.Span)
		for name := range strings.SplitSeq(item.Value, ",") {
			typed := item
			typed.Value = strings.TrimSpace(name)
			if typed.Value == "" && strings.Trim(item.Value, ", ") != "" {
				continue
			}
			if part, ok := choose(r, "parts", typed, parts); ok && !slices.Contains(chosen, part) {
				chosen = append(chosen, part)
			}
		}
	}
	return chosen, at
}

func (r optionReader) size(key string, typed scenario.Text, named []choice[layout.Size], b bounds) layout.Size {
	if !typed.Given() {
		return layout.Size{}
	}
	w, h, problem := geom.Units{}.ReadSize(typed.Value)
	if problem != nil {
		for _, c := range named {
			if spell.Same(c.name, typed.Value) {
				return c.value
			}
		}
		hint := fmt.Sprintf("%s A size with its unit will do too, such as `%s`.", spell.Hint(typed.Value, namesOf(named)), b.example)
		r.refuse(key, typed, hint, "is not a size that kitgen knows")
		return layout.Size{}
	}
	sides := r.measure(key, typed, b, []geom.Length{geom.MM, geom.CM, geom.Inch}, w, h)
	return layout.Size{W: sides[0], H: sides[1]}
}

func (r optionReader) offset(list []scenario.Text) layout.Point {
	typed := list[0]
	var both []string
	for _, item := range list {
		both = append(both, item.Value)
	}
	if typed.Value = strings.Join(both, ", "); len(both) != 2 {
		both = strings.Split(typed.Value, ",")
	}
	if len(both) != 2 {
		r.refuse("back-offset", typed, "Give how far right and how far down, such as `1mm,-0.5mm`. Decimals take a full stop.", "is not two lengths")
		return layout.Point{}
	}
	signs := []float64{1, 1}
	for i, text := range both {
		both[i] = strings.TrimPrefix(strings.TrimSpace(text), "+")
		for _, minus := range []string{"-", "−", "–"} {
			if rest, ok := strings.CutPrefix(both[i], minus); ok {
				both[i], signs[i] = rest, -1
				break
			}
		}
	}
	by := r.lengths("back-offset", typed, offsetBounds, both...)
	return layout.Point{X: signs[0] * by[0], Y: signs[1] * by[1]}
}

// lengths reads one length or two, which may share a unit. They are zero if there is a fault.
func (r optionReader) lengths(key string, typed scenario.Text, b bounds, texts ...string) []float64 {
	quantities := make([]geom.Quantity, len(texts))
	for i, text := range texts {
		var problem *diag.Problem
		if quantities[i], problem = (geom.Units{}).Read(text); problem != nil {
			r.findings.Add(diag.BadValue, typed.Span, "%s: %s", key, problem.Message).Hintf("Write it like `%s`.", b.example)
			return make([]float64, len(texts))
		}
	}
	geom.Share(&quantities[0], &quantities[len(texts)-1])
	return r.measure(key, typed, b, []geom.Length{geom.MM, geom.Inch}, quantities...)
}

// measure gives quantities in points, or zeros if they are out of bounds or their unit is in doubt.
func (r optionReader) measure(key string, typed scenario.Text, b bounds, units []geom.Length, quantities ...geom.Quantity) []float64 {
	measured := make([]float64, len(quantities))
	millimetres := func(q geom.Quantity, unit geom.Length) float64 {
		return math.Round(q.Number*float64(cmp.Or(q.Unit, unit))) / float64(geom.MM)
	}
	if slices.ContainsFunc(quantities, func(q geom.Quantity) bool { return q.Unit == 0 && q.Number != 0 }) {
		units = slices.DeleteFunc(units, func(unit geom.Length) bool {
			return slices.ContainsFunc(quantities, func(q geom.Quantity) bool {
				return q.Number != 0 && (millimetres(q, unit) < b.usualLeast || millimetres(q, unit) > b.usualMost)
			})
		})
		if len(units) != 1 {
			r.refuse(key, typed, fmt.Sprintf("Add `mm`, `cm` or `in`, as in `%s`.", b.example), "needs a unit")
			return measured
		}
	}
	for i, q := range quantities {
		mm := millimetres(q, units[0])
		if mm < b.least || mm > b.most {
			hint := fmt.Sprintf("Check the number and its unit: a length here is from %g to %g mm, as in `%s`.", b.least, b.most, b.example)
			r.refuse(key, typed, hint, "is out of range, at %g mm", mm)
			return make([]float64, len(quantities))
		}
		measured[i] = mm * layout.MM
	}
	return measured
}

// checkOffset refuses an offset with nothing to move. Flags are also read alone, so ReadOptions cannot.
func (o Options) checkOffset(findings *diag.List) {
	if o.BackOffset != (layout.Point{}) && o.Backs.Duplex() == layout.DuplexUnset {
		findings.Add(diag.BadValue, o.offsetAt, "back-offset: it moves backs on the other side of the sheet, and none are printed there").
			Hintf("Set `backs` to `long-edge` or `short-edge`, or leave out `back-offset`.")
	}
}
