package plan

import (
	"math/big"

	"kitgen/internal/geom"
	"kitgen/internal/scenario"
)

// Profile is a stat line.
type Profile struct {
	*Thing
	Points               *big.Rat // nil if it has none
	Stats                []Stat
	BaseWidth, BaseDepth geom.Length // zero if not given; a round base has no depth
	Base                 string      // as printed
}

// Stat is one figure of a stat line, as printed.
type Stat struct{ Name, Value string }

// Force is a group of models. The ground has its places on the map.
type Force struct {
	*Thing
	Source *scenario.Force
	Side   *Side // nil if it has none
	Tags   []string
	Models []Models // of one copy
	Copies int
	Points *big.Rat // of one copy; nil if no model has any
	Icon   string
}

// Models is so many of one profile.
type Models struct {
	Profile *Profile
	Count   int
}

// Deck is cards to print.
type Deck struct {
	*Thing
	Cards []*Card
}

// Card is Count alike cards. A force's card has that force's Thing.
type Card struct {
	*Thing
	Count int
	Force *Force // nil unless it stands for one
}

// Size is the number of cards in the deck.
func (d *Deck) Size() int {
	size := 0
	for _, card := range d.Cards {
		size += card.Count
	}
	return size
}
