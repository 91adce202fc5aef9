title: A slip causes no more findings
tabels: # want: unknown-key
  omens:
    roll: D2
    results: [Rain, Sun]
setup:
  - Roll on [[omens]].
