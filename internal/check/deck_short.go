package check

import "kitgen/internal/diag"

var _ = register(&Rule{
	Name:    diag.DeckShort,
	Summary: "A deal needs more cards than its deck has.",
	Doc:     "Cards are dealt without replacement, so the hands times `each` cannot be more than the deck.",
	Run: func(pass *Pass) {
		for _, deal := range pass.Plan.Prerolls {
			if deal.Broken || deal.Deck == nil {
				continue
			}
			if wanted, size := len(deal.Hands)*deal.Each, deal.Deck.Size(); wanted > size {
				pass.Report(deal.DealSpan, "%s: the deal needs %d cards, and the deck `%s` has %d", deal.Key.Value, wanted, deal.Deck.Key.Value, size).
					Hintf("Add %d to the deck, or deal fewer.", wanted-size)
			}
		}
	},
})
