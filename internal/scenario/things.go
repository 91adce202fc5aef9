package scenario

import "kitgen/internal/spell"

// Thing is anything named.
type Thing interface{ Common() *Named }

// Common gives what a thing shares with all named things.
func (n *Named) Common() *Named { return n }

func gather[T Thing](things *[]*Named, list []T) {
	for _, thing := range list {
		*things = append(*things, thing.Common())
	}
}

// Things lists every named thing.
func (s *Scenario) Things() []*Named {
	var things []*Named
	gather(&things, s.Rulers)
	gather(&things, s.Values)
	gather(&things, s.Sides)
	gather(&things, s.Turn)
	gather(&things, s.Rules)
	gather(&things, s.Victory)
	gather(&things, s.Tracks)
	gather(&things, s.Maps)
	for _, m := range s.Maps {
		gather(&things, m.Sections)
		gather(&things, m.Zones)
		gather(&things, m.Areas)
		gather(&things, m.Terrain)
		gather(&things, m.Markers)
		gather(&things, m.Arrows)
	}
	gather(&things, s.Passages)
	gather(&things, s.Dice)
	gather(&things, s.Tables)
	gather(&things, s.Prerolls)
	gather(&things, s.Profiles)
	gather(&things, s.Forces)
	gather(&things, s.Decks)
	for _, deck := range s.Decks {
		gather(&things, deck.Cards)
	}
	gather(&things, s.Cutouts)
	return things
}

// Title is the name as it is printed.
func (n *Named) Title() string {
	if n.Name.Given() {
		return n.Name.Value
	}
	return spell.Capital(n.Key.Value)
}
