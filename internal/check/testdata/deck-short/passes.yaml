title: Fortunes
decks:
  fortunes:
    cards: {Luck: {text: Re-roll a die., count: 3}, Doom: Lose a model.}
prerolls:
  deal: {deck: fortunes, to: [Red, Blue], each: 2}
