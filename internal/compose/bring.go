package compose

import (
	"cmp"
	"slices"

	"kitgen/internal/ground"
	"kitgen/internal/plan"
	"kitgen/internal/spell"
	"kitgen/layout"
)

// bring is the list of what to have at hand: what follows from the plan, then what the author adds.
func (p pen) bring() layout.Block {
	var items layout.Stack
	add := func(item layout.Block) {
		items = append(items, layout.Hang{Marker: p.tickBox(), Indent: p.em(1.4), Body: item}, layout.Space(p.em(0.15)))
	}
	for _, need := range slices.Concat(p.markersNeeded(), p.terrainNeeded(), p.modelsNeeded(), p.toolsNeeded()) {
		add(layout.Words(spell.Capital(need), p.body))
	}
	for _, text := range p.plan.Bring {
		add(p.text(text))
	}
	if items == nil {
		return nil
	}
	return p.headed("you-will-need", items)
}

// tally counts things by name, in the order first met.
type tally struct {
	names  []string
	counts map[string]int
}

func (t *tally) add(name string, count int) {
	if t.counts == nil {
		t.counts = map[string]int{}
	}
	if _, known := t.counts[name]; !known {
		t.names = append(t.names, name)
	}
	t.counts[name] += count
}

func (t *tally) list(word func(name string, count int) string) string {
	var items []string
	for _, name := range t.names {
		items = append(items, word(name, t.counts[name]))
	}
	return joined(", ", items...)
}

func (c *composer) times(name string, count int) string {
	return c.words.Count("times", count, "name", name)
}

func (c *composer) terrainNeeded() []string {
	var needs []string
	var pieces, tiles tally
	for _, m := range c.plan.Ground.Maps {
		for _, terrain := range m.Terrain {
			name := cmp.Or(terrain.Kind, spell.Capital(terrain.KindTyped), c.thing(terrain.Thing).Title)
			switch {
			case terrain.Pieces != nil && terrain.KindTyped == "":
				needs = append(needs, c.words.Count("bring-pieces", terrain.Pieces.Most(), "name", name))
			case terrain.Pieces != nil:
				pieces.add(name, terrain.Pieces.Most())
			case m.Grid != nil && terrain.Kind != "":
				tiles.add(c.words.Say("map-kind-"+name), len(terrain.Whole.Hexes))
			case m.Grid != nil:
				tiles.add(name, len(terrain.Whole.Hexes))
			default:
				pieces.add(name, max(len(terrain.Shapes), 1))
			}
		}
	}
	if len(pieces.names) > 0 {
		needs = append(needs, c.words.Say("bring-terrain", "list", pieces.list(c.piecesOfKind)))
	}
	if len(tiles.names) > 0 {
		needs = append(needs, c.words.Say("bring-tiles", "list", tiles.list(c.times)))
	}
	return needs
}

func (c *composer) piecesOfKind(name string, count int) string {
	if slices.Contains(ground.Kinds, name) {
		return c.words.Count("bring-kind-"+name, count)
	}
	return c.times(name, count)
}

func (c *composer) markersNeeded() []string {
	var items []string
	for _, m := range c.plan.Ground.Maps {
		for _, g := range m.Markers {
			item := c.words.Count("some", g.Most(), "name", c.thing(g.Thing).Title)
			if g.Place != nil && g.Place.Least < g.Place.Most {
				item = c.words.Say("bring-up-to", "things", item)
			}
			items = append(items, item)
		}
	}
	if items == nil {
		return nil
	}
	return []string{c.words.Say("bring-markers", "list", joined(", ", items...))}
}

func (c *composer) modelsNeeded() []string {
	var needs []string
	for _, army := range c.armies() {
		var models tally
		for _, force := range army.forces {
			for _, some := range force.Models {
				models.add(some.Profile.Title, some.Count*max(force.Copies, 1))
			}
		}
		if army.side == nil {
			needs = append(needs, c.words.Say("bring-models", "list", models.list(c.times)))
		} else {
			needs = append(needs, c.words.Say("bring-models-of", "side", army.side.Title, "list", models.list(c.times)))
		}
	}
	return needs
}

func (c *composer) toolsNeeded() []string {
	var needs []string
	if dice := c.diceNeeded(); dice != "" {
		needs = append(needs, c.words.Say("bring-dice", "list", dice))
	}
	if pieces := c.piecesToCut(); pieces != nil {
		needs = append(needs, c.words.Say("bring-cut-out", "list", joined(", ", pieces...)))
	}
	if slices.ContainsFunc(c.plan.Ground.Maps, func(m *ground.Map) bool { return m.Grid == nil }) {
		needs = append(needs, c.words.Say("bring-tape"))
	}
	if slices.ContainsFunc(c.plan.Prerolls, func(p *plan.Preroll) bool { return p.PrerollKind == plan.RollList }) || len(c.mapsToPlot()) > 0 {
		needs = append(needs, c.words.Say("bring-pencil"))
	}
	return needs
}

func (c *composer) piecesToCut() []string {
	var names []string
	for _, deck := range c.plan.Decks {
		names = append(names, c.words.Count("bring-deck", deck.Size(), "name", deck.Title))
	}
	for _, track := range c.plan.Tracks {
		names = append(names, c.words.Say("bring-track", "name", track.Title))
	}
	for _, cutout := range c.plan.Cutouts {
		names = append(names, c.words.Count("some", cutout.Count, "name", cutout.Title))
	}
	return names
}

func (c *composer) diceNeeded() string {
	var dice []string
	for _, need := range c.plan.DiceNeeded() {
		dice = append(dice, c.words.Count("some", need.Count, "name", spell.Capital(need.Die.Name)))
	}
	return joined(", ", dice...)
}
