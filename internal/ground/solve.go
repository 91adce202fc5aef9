package ground

import (
	"math/bits"
	"slices"

	"kitgen/internal/decode"
	"kitgen/internal/diag"
	"kitgen/internal/geom"
	"kitgen/internal/place"
	"kitgen/internal/rng"
	"kitgen/internal/scenario"
	"kitgen/internal/spell"
)

// solve lays out a map's groups one audience at a time, the widest first. Each has a budget and a stream of its own
// and knows nothing of the narrower ones, so no secret can move what is open.
func (res *resolver) solve(s *site) {
	s.placed = slices.DeleteFunc(s.placed, func(e *entry) bool { return e.failed })
	audiences := each(s.placed, func(e *entry) scenario.Audience { return e.group.Positions })
	slices.Sort(audiences)
	audiences = slices.Compact(audiences)
	slices.SortStableFunc(audiences, func(a, b scenario.Audience) int { return bits.OnesCount16(uint16(a)) - bits.OnesCount16(uint16(b)) })
	s.solved = map[scenario.Audience]*solution{}
	for _, audience := range audiences {
		res.solveFor(s, audience)
	}
}

func (res *resolver) solveFor(s *site, audience scenario.Audience) {
	if res.budgets[audience] == nil {
		res.budgets[audience] = place.NewBudget()
	}
	inHand := func(e *entry) bool { return e.group.Positions == audience }
	p := s.pose(audience, inHand)
	name := "layout/" + spell.Fold(s.Key.Value) + "/" + spell.Fold(p.groups[p.pinned].name())
	answer := func(p problem, budget *place.Budget) *solution {
		return res.answer(p, budget, rng.New(res.in.Seed, name))
	}

	solved := answer(p, res.budgets[audience])
	s.solved[audience] = solved
	solved.judge(inHand)
	for i, e := range p.groups[p.pinned:] {
		if run := solved.results[p.pinned+i].Run; len(run.Points) >= e.group.Fixed {
			e.group.Members = e.group.membersAt(run.Points, run.First)
		}
	}
	// A verdict holds wherever earlier groups lie, and not just where the wider audience's map shows them.
	free := s.pose(audience, func(*entry) bool { return true })
	if slices.ContainsFunc(p.groups[p.pinned:], func(e *entry) bool {
		return slices.ContainsFunc(e.earlier(), func(e *entry) bool { return !inHand(e) })
	}) {
		answer(free, res.budgets[audience]).judge(inHand)
	}
	excused := func(e *entry) bool { return inHand(e) && e.group.IfNoRoom.Given() }
	if free.strict = true; res.in.Thorough && slices.ContainsFunc(s.placed, excused) {
		answer(free, place.NewBudget()).judge(excused)
	}
}

// earlier lists the other placed groups that a group measures from.
func (e *entry) earlier() []*entry {
	var all []*entry
	for _, rule := range e.rules {
		for _, other := range rule.groups {
			if other != e && !slices.Contains(all, other) {
				all = append(all, other)
			}
		}
	}
	return all
}

// judge gives some of the groups their verdicts.
func (s *solution) judge(wanted func(*entry) bool) {
	for i, e := range s.groups {
		if i < s.pinned || !wanted(e) {
			continue
		}
		result, group, p := s.results[i], e.group, e.group.Place
		p.Verdict, p.Knock, p.WayOut, p.Proof, p.Jam = result.Verdict, result.Knock, result.WayOut, nil, nil
		step := geom.Length(1)
		if s.site.Grid != nil {
			step = geom.HexAcross
		}
		p.WayOut.Spacing *= step
		if result.Proof != nil {
			proof := *result.Proof
			if proof.Spacing *= step; proof.Side >= 0 {
				proof.Side = p.Legal[min(proof.Side, len(p.Legal)-1)].Side
			}
			p.Proof = &proof
		}
		if jam := result.Jam; jam != nil {
			p.Jam = &Jam{Members: group.membersAt(jam.Points, jam.First), Side: NoSide, Jammed: jam.Jammed, Trials: jam.Trials}
			if len(p.Legal) > 1 {
				p.Jam.Side = group.placer(jam.Side)
			}
			for _, other := range e.earlier() {
				if j := slices.Index(s.groups, other); j < len(jam.Earlier) {
					p.Jam.Earlier = append(p.Jam.Earlier, other.group.in(jam.Earlier[j]))
				}
			}
		}
	}
}

// in is a copy of the group, laid out as in a run.
func (g *Group) in(run place.Run[Position]) *Group { return g.with(g.membersAt(run.Points, run.First)) }

// Layouts finds different legal layouts of some groups. If it finds fewer than were asked for, it warns.
func (g *Ground) Layouts(groups []decode.Text, count int, stream *rng.Stream, thing string) (*Layouts, bool) {
	r := g.newReader(nil, thing, 0)
	defer r.commit()
	chosen := r.chosenGroups(groups)
	if r.failed {
		return nil, false
	}
	s := chosen[0].site
	layouts := &Layouts{Map: s.Named}
	for _, e := range chosen {
		layouts.Audience = layouts.Audience.And(e.group.Positions)
	}
	placed := slices.DeleteFunc(slices.Clone(chosen), func(e *entry) bool { return !e.isPlaced() })
	solved := s.solved[layouts.Audience]
	if slices.ContainsFunc(placed, func(e *entry) bool { return e.group.Positions != layouts.Audience }) {
		solved = g.answer(s.pose(layouts.Audience, func(e *entry) bool { return slices.Contains(placed, e) }), place.NewBudget(), stream)
	}
	for _, layout := range solved.layouts(solved.indexes(placed), count, stream) {
		layouts.Each = append(layouts.Each, each(chosen, func(e *entry) *Group {
			if !e.isPlaced() {
				return e.group
			}
			return e.group.in(layout[slices.Index(solved.groups, e)])
		}))
	}
	if found := len(layouts.Each); found < count {
		r.found.Add(diag.PlacementUndecided, groups[0].Span, "%s: it asks for %d different layouts, and only %d could be found", thing, count, found).
			Hintf("Ask for fewer, or give `%s` more room.", placed[0].name())
	}
	return layouts, true
}

// chosenGroups reads the names under `layout`.
func (r *reader) chosenGroups(names []decode.Text) []*entry {
	var chosen []*entry
	for _, name := range names {
		e := r.chosenGroup(name)
		switch {
		case e == nil:
		case e.failed, e.isPlaced() && len(e.group.Members) < e.group.Most() && (!e.group.IfNoRoom.Given() || e.group.Place.Blocked != nil):
			r.giveUp()
		case slices.Contains(chosen, e):
			r.fail(diag.BadValue, name.Span, "`%s` is in the list twice", name.Value).Hintf("Remove one.")
		case len(chosen) > 0 && chosen[0].site != e.site:
			r.fail(diag.BadValue, name.Span, "`%s` and `%s` are on different maps", chosen[0].name(), e.name()).Hintf("Give each map a pre-roll of its own.")
		default:
			chosen = append(chosen, e)
		}
	}
	if len(names) == 0 {
		r.giveUp()
	} else if !r.failed && !slices.ContainsFunc(chosen, (*entry).isPlaced) {
		r.fail(diag.BadValue, names[0].Span, "`%s` is fixed, so it has only one layout", names[0].Value).Hintf("Name a group that has `place`.")
	}
	return chosen
}

func (r *reader) chosenGroup(name decode.Text) *entry {
	found := r.lookUp(name, func(e *entry) bool { return e.group != nil })
	switch {
	case len(found) == 1:
		return found[0]
	case len(found) > 1:
		r.fail(diag.UnknownName, name.Span, "`%s` could mean %d groups", name.Value, len(found)).Hintf("Write %s.", spell.Or(each(found, func(e *entry) string {
			if found[0].site == found[1].site {
				return "`" + e.name() + " " + string(e.kind) + "`"
			}
			return "`" + e.name() + " on " + e.site.Key.Value + "`"
		})))
	case r.in.Scenario.Incomplete || len(r.lookUp(name, func(e *entry) bool { return e.failed })) > 0:
		r.giveUp()
	default:
		var names []string
		for _, s := range r.sites {
			names = append(names, each(s.placed, (*entry).name)...)
		}
		finding := r.fail(diag.UnknownName, name.Span, "there is no group of markers called `%s`", name.Value)
		if finding.Hint = spell.Hint(name.Value, names); len(names) == 0 {
			finding.Hintf("Add it under the map's `markers`, with a `place`.")
		}
	}
	return nil
}
