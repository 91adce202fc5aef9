# says: weather: 1: YAML takes
title: Names are cut too
rules:
  first:
    name: Squad #1 # want: cut-text
tables:
  weather:
    roll: D2
    results:
      1: Rain on objective #2 # want: cut-text
      2: Sun
