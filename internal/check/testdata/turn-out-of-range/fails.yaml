title: Nightfall
rules:
  Darkness:
    turns: 8+ # want: turn-out-of-range
    text: Nobody can shoot.
ends: {last-turn: 6}
