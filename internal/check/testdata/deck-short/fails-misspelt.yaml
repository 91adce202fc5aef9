title: A Slip Keeps Its Place
decks: {fate: {cards: [Luck]}}
prerolls:
  deal:
    deck: fate
    too: [Red, Blue] # want: unknown-key # want: deck-short
