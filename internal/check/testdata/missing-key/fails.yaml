title: Omens
tables:
  omens: # want: missing-key
    results: [Rain, Fog, Sun]
