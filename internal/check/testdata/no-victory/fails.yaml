title: The Retreat
sides: [attacker, defender]
turn:
  Move: Everyone moves.
ends: {last-turn: 6}
victory: # want: no-victory
  attacker: Cross the table.
