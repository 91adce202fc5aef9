title: Out of Reach
tables:
  full:
    roll: D2
    also: {double: Twice.} # want: table-unreachable
    results:
      1-2: Anything.
      otherwise: Nothing. # want: table-unreachable
  each:
    roll-each: D6
    results:
      - {needs: 7+, text: A gem.} # want: table-unreachable
ends:
  roll: {dice: D6, needs: 7+} # want: table-unreachable
