title: Fortunes
decks:
  fortunes:
    cards: {Luck: Re-roll a die., Doom: Lose a model.}
prerolls:
  deal: {deck: fortunes, to: [Red, Blue], each: 2} # want: deck-short
