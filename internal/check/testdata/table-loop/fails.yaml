title: Round and Round
tables:
  road:
    roll: D2
    results:
      1-2: {text: Into the woods., then: woods} # want: table-loop
  woods:
    roll: D2
    results:
      1-2: {text: Back to the road., then: road}
