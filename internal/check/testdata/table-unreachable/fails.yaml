title: Haunted Huts
tables:
  hut:
    roll: D6
    results:
      1-6: Empty.
      7: A dragon. # want: table-unreachable
