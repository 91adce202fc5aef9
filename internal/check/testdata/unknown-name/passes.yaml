title: Omens
turn:
  Omens: Roll on the [[omens table]].
tables:
  omens: {roll: D6, results: [Rain, Fog, Sun]}
