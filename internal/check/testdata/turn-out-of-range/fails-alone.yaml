title: Turns that never come are not checked
ends: {last-turn: 4}
tables:
  arrival: {roll: D6 + turn, results: {2-10: Nothing.}}
  late:
    turns: 8+ # want: turn-out-of-range
    roll: D6 + turn
    results: {9-14: Nothing., 15+: Dawn.}
prerolls:
  long: {table: arrival, turns: 1-12}
  never: {table: arrival, turns: 7-9} # want: turn-out-of-range
