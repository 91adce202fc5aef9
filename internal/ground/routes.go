package ground

import (
	"slices"
	"strings"

	"kitgen/internal/decode"
	"kitgen/internal/diag"
	"kitgen/internal/geom"
	"kitgen/internal/scenario"
	"kitgen/internal/spell"
)

func (res *resolver) declareArrow(s *site, written *scenario.Arrow) {
	arrow := &Arrow{}
	e := res.declare(s, arrowKind, &written.Named, &arrow.Thing, func(r *reader) { arrow.Side = r.oneSide(written.Side) })
	e.arrow = arrow
	e.read.do = func(r *reader) {
		r.side = arrow.Side
		through, ok := r.points(written.Through, geom.Footprint{})
		switch arrow.Through = slices.Compact(through); {
		case !ok:
		case len(arrow.Through) < 2:
			r.fail(diag.BadValue, written.Through.Span, "an arrow needs two points or more, and this has one").Hint = r.pointHint()
		case len(arrow.Through) > mostEdges+1:
			r.tooManyEdges(written.Through.Span, len(arrow.Through)-1)
		}
	}
}

func (res *resolver) declareForce(written *scenario.Force) *entry {
	force := &Force{Thing: Thing{Named: &written.Named, Audience: written.Audience}, Written: written}
	e := &entry{Thing: &force.Thing, kind: forceKind, force: force}
	res.entries[force.Named] = e
	e.read.do = func(r *reader) {
		force.Side = r.oneSide(written.Side)
		if r.side = force.Side; written.At != nil || written.Map.Given() {
			r.placeForce(force)
		}
		if e.site = r.site; r.site != nil {
			r.audience = r.audience.And(r.site.Audience)
		}
	}
	return e
}

func (r *reader) placeForce(force *Force) {
	written := force.Written
	read := func(r *reader) {
		var ok bool
		if force.At, ok = r.points(written.At, geom.Footprint{}); ok && len(force.At) > mostMembers {
			r.fail(diag.Limit, written.At.Span, "it has %d copies, and the limit is %d", len(force.At), mostMembers).Hintf("Use fewer, or make several forces of them.")
		}
	}
	switch {
	case written.Map.Given():
		if r.site = r.wholeMap(written.Map); r.site == nil {
			r.unknownMap(written.Map)
		} else if r.site.failed {
			r.giveUp()
		} else if written.At != nil {
			read(r)
		}
	case len(r.sites) > 1 && written.At.Kind != decode.Scalar:
		r.fail(diag.MissingKey, written.At.Span, "there are several maps, and it does not say which it starts on").Hintf("Add `map:`. %s", spell.Hint("", r.mapNames()))
	default:
		r.onItsMap(written.At.Text, read)
	}
}

func (res *resolver) mapNames() []string {
	return each(res.sites, func(s *site) string { return s.Key.Value })
}

// wholeMap finds the map that a text names, if that is all that it does.
func (res *resolver) wholeMap(name decode.Text) *site {
	c := cursor{text: name}
	if s := res.mapNamed(&c); c.done() {
		return s
	}
	return nil
}

func (r *reader) unknownMap(name decode.Text) {
	if r.in.Scenario.Incomplete {
		r.giveUp()
		return
	}
	finding := r.fail(diag.UnknownName, name.Span, "there is no map called `%s`", name.Value)
	if finding.Hint = spell.Hint(name.Value, r.mapNames()); len(r.sites) == 0 {
		finding.Hintf("Add it under `maps`.")
	}
}

// onItsMap reads a text on the map that it belongs to: the only one, the one named after `on`, or the one that has its names.
func (r *reader) onItsMap(text decode.Text, read func(*reader)) {
	sites := r.sitesFor(text)
	if len(sites) == 0 && !r.in.Scenario.Incomplete {
		r.fail(diag.MissingKey, text.Span, "it names a place, but the scenario has no `map`").Hintf("Add a `map` with a `size`, or remove this.")
	}
	if len(sites) == 0 || slices.ContainsFunc(sites, func(s *site) bool { return s.failed }) {
		r.giveUp()
		return
	}
	try := func(s *site) *reader {
		trial := r.newReader(s, r.name, r.own)
		trial.owner, trial.side, trial.laidOut = r.owner, r.side, r.laidOut
		trial.audience = s.Audience
		read(trial)
		return trial
	}
	trials := each(sites, try)
	likely := trials
	for _, test := range []func(*reader) bool{
		func(t *reader) bool { return t.named },
		func(t *reader) bool { return !t.failed },
	} {
		if fewer := slices.DeleteFunc(slices.Clone(likely), func(t *reader) bool { return !test(t) }); len(fewer) > 0 {
			likely = fewer
		}
	}
	switch first := likely[0]; {
	case len(trials) == 1:
		r.adopt(first)
	case first.failed:
		r.adopt(mostHelpful(likely))
	case len(likely) == 1 && first.named:
		r.adopt(try(first.site)) // again, since reading leaves its result with the caller
	default:
		r.fail(diag.UnknownName, text.Span, "`%s` does not say which map it is on", text.Value).
			Hintf("Write %s.", spell.Or(each(likely, func(t *reader) string { return "`" + text.Value + " on " + t.site.Key.Value + "`" })))
	}
}

// mostHelpful picks, from readings that all failed, one that can say what was meant.
func mostHelpful(trials []*reader) *reader {
	return trials[max(0, slices.IndexFunc(trials, func(t *reader) bool {
		return len(t.found) > 0 && strings.HasPrefix(t.found[0].Hint, "Did you mean")
	}))]
}

// sitesFor lists the maps that a text could be about.
func (res *resolver) sitesFor(text decode.Text) []*site {
	for c := (cursor{text: text}); !c.done(); c.next() {
		ahead := c
		if s := res.mapAfter(&ahead); s != nil && ahead.done() {
			return []*site{s}
		}
	}
	return res.sites
}

// Locate finds the place that a table's row names. A side's view gives a patch for each side.
func (g *Ground) Locate(at decode.Text, thing string) (*Spot, bool) {
	r := g.newReader(nil, thing, 0)
	spot := r.spot(at)
	r.commit()
	return spot, !r.failed
}

// spot reads a THING on any map, once all is laid out. It is nil if the reader has failed.
func (r *reader) spot(text decode.Text) *Spot {
	var spot *Spot
	r.laidOut = true
	r.onItsMap(text, func(r *reader) {
		spot = &Spot{Map: r.site.Named}
		spot.Patches, _ = r.inEachView(r.viewers(), func() (Patch, bool) {
			t, ok := r.wholeTarget(text)
			if spot.Typed, spot.Label = t.typed.Value, t.label; t.entry != nil {
				spot.Of = t.entry.Named
			}
			if !ok {
				return Patch{}, false
			}
			return r.fixedGround(t)
		})
	})
	if r.failed {
		return nil
	}
	spot.Audience, spot.Known = r.audience.And(r.positions), r.audience
	return spot
}

// viewers lists the sides whose view a spot may take: its own, or else all that have an edge.
func (r *reader) viewers() []int {
	if r.side != NoSide {
		return []int{r.side}
	}
	if edged := slices.DeleteFunc(r.allSides(), func(side int) bool { return r.site.Edges[side] == "" }); len(edged) > 0 {
		return edged
	}
	return r.allSides()
}

func (res *resolver) readPassage(written *scenario.Passage) {
	passage := &Passage{Thing: Thing{Named: &written.Named, Audience: written.Audience}, OneWay: written.OneWay.Value}
	e := &entry{Thing: &passage.Thing, kind: passageKind}
	res.entries[passage.Named] = e
	e.read.do = func(r *reader) {
		passage.Side = r.oneSide(written.Side)
		passage.From, passage.To = r.end(written.From, passage.Side), r.end(written.To, passage.Side)
		if !r.failed && passage.From.Map == passage.To.Map && (passage.From.Patches == nil || passage.To.Patches == nil || spell.Same(passage.From.Typed, passage.To.Typed)) {
			r.fail(diag.BadValue, written.To.Span, "it leads from `%s` to `%s`, which is no way at all", written.From.Value, written.To.Value).
				Hintf("Join two maps, or two different places on one.")
		}
	}
	if res.run(e, &e.read); e.failed {
		res.ground.Incomplete = true
	} else {
		res.ground.Passages = append(res.ground.Passages, passage)
	}
}

// end reads one end of a passage: a map, or a thing on one.
func (r *reader) end(text decode.Text, side int) *Spot {
	inner := r.newReader(nil, r.name, r.own)
	inner.side = side
	defer r.adopt(inner)
	s := r.wholeMap(text)
	if s == nil {
		return inner.spot(text)
	}
	for _, other := range r.sites {
		if named := other.names.find(cursor{text: text}, false); len(named.refs) > 0 && named.end.done() {
			inner.fail(diag.UnknownName, text.Span, "`%s` could mean a map or a thing on one", text.Value).
				Hintf("Write `%s map` or `%s on %s`.", text.Value, text.Value, other.Key.Value)
		}
	}
	inner.audience, inner.failed = s.Audience, inner.failed || s.failed
	return &Spot{Map: s.Named, Typed: text.Value, Audience: s.Audience, Known: s.Audience}
}
