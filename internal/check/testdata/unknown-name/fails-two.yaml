title: Two Things
turn:
  Omens: Roll on [[omens]]. # want: unknown-name
tables:
  omens: {roll: D6, results: [Rain, Fog, Sun], phase: dawn} # want: unknown-name
