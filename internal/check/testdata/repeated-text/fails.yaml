title: Say It Again
briefing: Six groups of fighters wander the moor until only one of them is left.
rules:
  Wandering: Six groups of fighters wander the moor until only one of them is left. # want: repeated-text
