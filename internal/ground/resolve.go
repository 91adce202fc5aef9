package ground

import (
	"slices"
	"strings"

	"kitgen/internal/diag"
	"kitgen/internal/geom"
	"kitgen/internal/place"
	"kitgen/internal/scenario"
)

// The limits on a map.
const (
	longestTable = 30_000 * geom.MM
	mostHexes    = 10_000
	mostMembers  = 100
	mostEdges    = 2_000
	mostParts    = 1_000
	mostThings   = 2_000   // on one map
	mostWeight   = 20_000  // points and phrases that go into one thing, counted through all that it names
	mostWork     = 400_000 // points and phrases that are read in one scenario
)

// Work on a board grows with its size, so hexes count towards mostWeight too.
const (
	hexesToAPoint  = 20  // of a block such as E1-H2
	hexesToAPhrase = 200 // of the whole board, which each phrase is tried on
)

// pastAnyLimit caps a count that is too great already, so that two can be multiplied.
const pastAnyLimit = 1 << 15

// resolver holds the work in hand, and afterwards what Locate and Layouts look in.
type resolver struct {
	in      Input
	ground  *Ground
	sites   []*site
	entries map[*scenario.Named]*entry
	pending []*entry // those being read, outermost first
	rolling *reader  // the one whose `place` is being rolled
	guesses int      // how many unknown names have been given a hint
	work    int      // done so far, towards mostWork
	budgets map[scenario.Audience]*place.Budget
}

// site is a map with all that was written on it, faulty or not.
type site struct {
	*Map
	written *scenario.Map
	failed  bool
	entries []*entry
	names   index
	placed  []*entry // the groups that players put down, in the order that they do
	solved  map[scenario.Audience]*solution
}

// kind is the word that may follow a thing's name.
type kind string

const (
	sectionKind kind = "section"
	zoneKind    kind = "zone"
	areaKind    kind = "area"
	terrainKind kind = "terrain"
	markersKind kind = "markers"
	arrowKind   kind = "arrow"
	forceKind   kind = "force"
	passageKind kind = "passage"
)

// entry is a named thing on its way to being resolved.
type entry struct {
	*Thing
	kind    kind
	site    *site
	order   int // among its site's entries
	area    *Area
	terrain *Terrain
	group   *Group
	arrow   *Arrow
	force   *Force

	labels []string // from `labels`
	// A group's `where` is read apart from the rest, so that two fixed groups may be checked against each other.
	read, where step
	failed      bool
	weight      int
	uses        []*entry
	rules       []rule
	positions   scenario.Audience // of the hidden groups that it measures from
}

// step is work that is done once, when it is first needed.
type step struct {
	do           func(*reader)
	begun, ended bool
}

func (e *entry) name() string { return e.Key.Value }

func (e *entry) isPlaced() bool { return e.group != nil && e.group.Place != nil }

// Resolve works out every map and passage.
func Resolve(in Input) *Ground {
	g := &Ground{incomplete: in.Scenario.Incomplete}
	res := &resolver{in: in, ground: g, entries: map[*scenario.Named]*entry{}, budgets: map[scenario.Audience]*place.Budget{}}
	g.resolver = res
	for _, written := range in.Scenario.Maps {
		res.sites = append(res.sites, res.declareMap(written))
	}
	var forces []*entry
	for _, written := range in.Scenario.Forces {
		forces = append(forces, res.declareForce(written))
	}
	var all []*entry
	for _, s := range res.sites {
		all = append(all, s.entries...)
	}
	all = append(all, forces...)
	for _, e := range all {
		res.run(e, &e.read)
	}
	for _, e := range all {
		res.run(e, &e.where)
	}
	settleAudiences(all)
	for _, e := range all {
		e.publish()
		g.incomplete = g.incomplete || e.failed && e.kind == forceKind
	}
	for _, s := range res.sites {
		if g.incomplete = g.incomplete || s.failed; !s.failed {
			res.solve(s)
			g.Maps = append(g.Maps, s.Map)
		}
	}
	for _, written := range in.Scenario.Passages {
		res.readPassage(written)
	}
	return g
}

// run does a step, unless it has been begun.
func (res *resolver) run(e *entry, s *step) {
	if s.begun {
		return
	}
	s.begun = true
	if e.Broken || e.site != nil && e.site.failed {
		e.failed = true
	} else if s.do != nil {
		res.pending = append(res.pending, e)
		res.within(e, s.do)
		res.pending = res.pending[:len(res.pending)-1]
	}
	s.ended = true
}

// within reads part of a thing's definition, and keeps what was learnt.
func (res *resolver) within(e *entry, do func(*reader)) {
	r := res.newReader(e.site, e.name(), e.Audience)
	r.owner = e
	do(r)
	r.commit()
	e.failed = e.failed || r.failed
	e.Audience, e.positions = e.Audience.And(r.audience), e.positions.And(r.positions)
	e.uses, e.weight, e.Midlines = append(e.uses, r.uses...), e.weight+r.weight, append(e.Midlines, r.midlines...)
	if e.group == nil {
		e.Audience = e.Audience.And(e.positions)
	}
}

// need resolves a thing that the reader's own depends on.
func (r *reader) need(e *entry, s *step, at diag.Span) bool {
	if s.begun && !s.ended {
		r.circular(e, at)
		return false
	}
	if r.run(e, s); e.failed {
		return r.giveUp()
	}
	r.uses, r.audience = append(r.uses, e), r.audience.And(e.Audience)
	if e.group != nil {
		r.positions = r.positions.And(e.hiding())
		return true
	}
	return r.carry(e.weight, at)
}

func (r *reader) circular(e *entry, at diag.Span) {
	var loop []string
	for _, link := range r.pending[slices.Index(r.pending, e):] {
		loop = append(loop, link.name())
	}
	if len(loop) == 1 {
		r.fail(diag.Circular, at, "it is worked out from itself").Hintf("Measure from something else, such as an edge or a point.")
		return
	}
	r.fail(diag.Circular, at, "it is worked out from itself: %s needs %s", r.name, strings.Join(loop, ", which needs ")).
		Hintf("Give one of them a place that does not depend on the others, such as a distance from an edge.")
}

// hiding is who may know where a group's members are, as far as `hidden` decides it.
func (e *entry) hiding() scenario.Audience {
	switch {
	case !e.group.Hidden:
		return e.positions
	case e.group.Side == NoSide:
		return scenario.UmpireOnly
	}
	return e.positions.And(scenario.OnlySide(e.group.Side))
}

// settleAudiences passes on what a group's `where` made secret after others had used its points.
func settleAudiences(all []*entry) {
	for changed := true; changed; {
		changed = false
		for _, e := range all {
			audience, positions := e.Audience, e.positions
			for _, used := range e.uses {
				if audience = audience.And(used.Audience); used.group != nil {
					positions = positions.And(used.hiding())
				}
			}
			if e.group == nil {
				audience = audience.And(positions)
			}
			changed = changed || audience != e.Audience || positions != e.positions
			e.Audience, e.positions = audience, positions
		}
	}
}

// publish puts a thing on its map.
func (e *entry) publish() {
	if e.site == nil {
		return
	}
	m := e.site.Map
	if e.failed {
		m.Incomplete = true
		m.Lacks.Zones = m.Lacks.Zones || e.kind == zoneKind
		m.Lacks.FixedMarkers = m.Lacks.FixedMarkers || e.kind == markersKind && (e.Broken || !e.isPlaced() || e.Node.Get("at") != nil)
		m.Lacks.Crossings = m.Lacks.Crossings || e.terrain != nil && (e.Broken || e.terrain.Crossing)
		return
	}
	if e.group != nil {
		e.group.Thing, e.group.Positions, e.group.afterHidden = *e.Thing, e.Audience.And(e.hiding()), e.positions.IsSecret()
	}
	switch e.kind {
	case sectionKind:
		m.Sections = append(m.Sections, e.area)
	case zoneKind:
		m.Zones = append(m.Zones, e.area)
	case areaKind:
		m.Areas = append(m.Areas, e.area)
	case terrainKind:
		m.Terrain = append(m.Terrain, e.terrain)
	case markersKind:
		m.Markers = append(m.Markers, e.group)
	case arrowKind:
		m.Arrows = append(m.Arrows, e.arrow)
	case forceKind:
		m.Forces = append(m.Forces, e.force)
	}
}

func each[A, B any](all []A, f func(A) B) []B {
	var mapped []B
	for _, a := range all {
		mapped = append(mapped, f(a))
	}
	return mapped
}
