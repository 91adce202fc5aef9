title: Omens
setup:
  - Roll on [[omen]]. # want: unknown-name
tables:
  omens: {roll: D6, results: [Rain, Fog, Sun]}
