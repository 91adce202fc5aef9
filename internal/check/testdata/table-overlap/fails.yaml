title: Haunted Huts
tables:
  hut:
    roll: D20
    results:
      1-6: Empty.
      7-17: A skeleton.
      17-20: A wraith. # want: table-overlap
