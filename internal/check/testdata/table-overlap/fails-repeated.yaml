title: The Same Row Twice
tables:
  coin:
    roll: D2
    results:
      1: Heads.
      2: Tails.
      2: The edge. # want: table-overlap
