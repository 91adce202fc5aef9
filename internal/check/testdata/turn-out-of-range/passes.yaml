title: Nightfall
rules:
  Darkness:
    turns: 6-8
    text: Nobody can shoot.
ends: {last-turn: 6}
