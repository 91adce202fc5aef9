title: For Ever
sides: [red, blue]
turn: # want: no-ending
  Fight: Everyone fights.
victory: The last side standing wins.
