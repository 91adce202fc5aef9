title: Long Shots
tables:
  shot:
    roll: D6
    modifiers: {Aimed: +1}
    results:
      1-6: A miss.
      7: Dead centre.
