package plan

import (
	"slices"

	"kitgen/internal/diag"
	"kitgen/internal/rng"
	"kitgen/internal/scenario"
)

const mostCards = 1000 // in a deck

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

func (b *builder) readDecks() {
	for _, written := range b.scenario.Decks {
		deck := &Deck{Thing: b.thing(written)}
		hasCard := map[*Force]bool{}
		for _, tag := range written.Forces {
			for _, force := range b.findTagged(tag, deck.Thing) {
				if !hasCard[force] {
					hasCard[force] = true
					deck.Cards = append(deck.Cards, &Card{Thing: force.Thing, Count: force.Copies, Force: force})
				}
			}
		}
		for _, card := range written.Cards {
			thing := b.thing(card)
			deck.Cards = append(deck.Cards, &Card{Thing: thing, Count: b.counted(thing, card.Count, "count", mostCopies)})
		}
		if len(deck.Cards) == 0 && !deck.Broken {
			b.fail(deck.Thing, diag.MissingKey, deck.Key.Span, "the deck has no cards").
				Hintf("Add `cards`, or `forces` with a tag.")
		}
		if deck.Size() > mostCards {
			b.fail(deck.Thing, diag.Limit, deck.Key.Span, "the deck has %d cards, and the limit is %d", deck.Size(), mostCards).
				Hintf("Use fewer copies.")
		}
		deck.Broken = deck.Broken || slices.ContainsFunc(deck.Cards, func(c *Card) bool { return c.Broken })
		b.decks[deck.Thing] = deck
		b.Decks = append(b.Decks, deck)
	}
}

func (b *builder) deal(sheet *Preroll, written *scenario.Preroll, stream *rng.Stream) {
	sheet.PrerollKind, sheet.Each = Deal, b.counted(sheet.Thing, written.Each, "each", mostCards)
	found := b.find(written.Deck, sheet.Thing, KindDeck)
	if len(written.To) == 0 {
		b.fail(sheet.Thing, diag.MissingKey, sheet.Key.Span, "`to` is missing").
			Hintf("Say who is dealt to, such as `to: [Red, Blue]`.")
		return
	}
	hands := b.headings(written.To, sheet.Thing)
	if found == nil {
		return
	}
	sheet.Deck, sheet.DealSpan = b.decks[found], written.KeySpan("to")
	sheet.inherit(found)
	if sheet.Broken {
		return
	}
	var pile []*Card
	for _, card := range sheet.Deck.Cards {
		sheet.inherit(card.Thing)
		pile = append(pile, slices.Repeat([]*Card{card}, card.Count)...)
	}
	stream.Shuffle(len(pile), func(i, j int) { pile[i], pile[j] = pile[j], pile[i] })
	for _, name := range hands {
		dealt := min(sheet.Each, len(pile))
		sheet.Hands = append(sheet.Hands, Hand{name, pile[:dealt]})
		pile = pile[dealt:]
	}
}
