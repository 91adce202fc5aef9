title: The Retreat
sides: [attacker, defender]
turn:
  Move: Everyone moves.
ends: {last-turn: 6}
victory:
  attacker: Cross the table.
  all: Failing that, the side with more models left wins.
