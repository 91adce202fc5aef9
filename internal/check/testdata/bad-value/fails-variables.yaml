# says: players: `lots` is not a range
# says: shot: Aimed: `much` is not a whole number
title: What depends on a bad value is left alone
players: lots # want: bad-value
ends: {last-turn: soon} # want: bad-value
tables:
  arrival: {roll: D6 + turn, results: {2-10: Nothing.}}
  horde: {roll: D2 + players, results: {5-6: Wolves.}}
  shot:
    roll: D6
    modifiers: {Aimed: much} # want: bad-value
    results: {1-7: Hit.}
require: [players = 4]
