package plan

import (
	"slices"

	"kitgen/internal/decode"
	"kitgen/internal/diag"
	"kitgen/internal/ground"
	"kitgen/internal/icon"
	"kitgen/internal/scenario"
	"kitgen/internal/spell"
)

func (b *builder) resolveGround() {
	b.Ground = ground.Resolve(ground.Input{
		Scenario: b.scenario, Units: b.Units, Seed: b.Seed, Players: b.Players.High,
		Findings: b.findings, Roll: b.placeRoll, Thorough: b.options.Thorough,
	})
	for _, m := range b.scenario.Maps {
		for _, group := range m.Markers {
			b.icon(group.Icon, b.thing(group))
			b.ifNoRoom(group.IfNoRoom, b.thing(group))
		}
		for _, terrain := range m.Terrain {
			b.ifNoRoom(terrain.IfNoRoom, b.thing(terrain))
		}
	}
	for _, m := range b.Ground.Maps {
		for _, group := range m.Markers {
			if group.Hidden {
				b.things[group.Named].hidden = group.Positions
			}
		}
	}
	for _, thing := range b.names.all {
		if slices.Contains(onTheGround, thing.Kind) {
			thing.Audience = thing.Audience.And(b.Ground.Audience(thing.source))
		}
	}
	for _, force := range b.Forces {
		force.Copies = b.Ground.Copies(force.Source)
	}
}

var onTheGround = []Kind{KindMap, KindSection, KindZone, KindArea, KindTerrain, KindMarkers, KindArrow, KindPassage, KindForce}

func (b *builder) ifNoRoom(prose decode.Prose, thing *Thing) { thing.IfNoRoom = b.text(prose, thing) }

// isSound reports whether everything on the maps could be worked out.
func isSound(g *ground.Ground) bool {
	return len(g.Faults.OffTable)+len(g.Faults.Empty) == 0 && !slices.ContainsFunc(g.Maps, func(m *ground.Map) bool { return m.Incomplete })
}

// placeRoll gives the least and the most that a group's `place` can be.
func (b *builder) placeRoll(g *ground.Ground, text decode.Text, name string) (least, most int, audience scenario.Audience, ok bool) {
	b.Ground = g
	thing := part(name)
	expr := b.expression(text, thing)
	if expr == nil {
		return 0, 0, 0, false
	}
	variations, problem := b.variations(expr.Variables(), scenario.Range{Low: 1, High: 1})
	var numbers []int
	for _, v := range variations {
		odds, fault := expr.Odds(v.bindings, &b.budget)
		if problem = fault; problem != nil {
			break
		}
		last := odds.Outcomes[len(odds.Outcomes)-1]
		if last.IsWord() {
			problem = &diag.Problem{Rule: diag.BadValue, Message: "`place` can come up `" + last.Word + "`, which is not a number", Hint: "Use dice that have only numbers."}
			break
		}
		numbers = append(numbers, odds.Outcomes[0].N, last.N)
	}
	if problem != nil {
		b.problem(text, thing, problem)
		return 0, 0, 0, false
	}
	b.placeRolls = append(b.placeRolls, placeRoll{text.Span, expr})
	return slices.Min(numbers), slices.Max(numbers), thing.Audience, true
}

// icon checks a symbol's name.
func (b *builder) icon(name decode.Text, thing *Thing) string {
	if name.Given() && !icon.Has(name.Value) {
		finding := b.findings.Add(diag.BadValue, name.Span, "%s: there is no icon called `%s`", thing.Key.Value, name.Value)
		finding.Hint = spell.Hint(name.Value, icon.Names()) + " The manual's reference lists them all."
	}
	return name.Value
}

// memberCalled finds the group or split area that has a member or part of this name, and that name as it is printed.
func (b *builder) memberCalled(name string) (*Thing, string) {
	if b.Ground == nil {
		return nil, ""
	}
	for _, m := range b.Ground.Maps {
		for _, group := range m.Groups() {
			if i := slices.IndexFunc(group.Labels, func(l ground.Label) bool { return spell.Same(l.Name, name) }); i >= 0 {
				return b.things[group.Named], group.Labels[i].Name
			}
		}
		for _, area := range slices.Concat(m.Zones, m.Areas) {
			if i := slices.IndexFunc(area.Parts, func(p ground.Part) bool { return spell.Same(p.Name, name) }); i >= 0 {
				return b.things[area.Named], area.Parts[i].Name
			}
		}
	}
	return nil, ""
}
