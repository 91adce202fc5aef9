# says: parts `rearguard` from blue
title: Left Behind
sides:
  red: {edge: south}
  blue: {edge: north}
profiles:
  spearman: {stats: {Move: 2}}
map:
  hexes: 7 x 7
  zones:
    blue: on own edge
  terrain:
    river: {traits: [impassable], hexes: [A5-G5]} # want: cut-off
forces:
  vanguard: {side: red, models: {spearman: 4}, at: C4}
  rearguard: {side: red, models: {spearman: 4}, at: [D4, D7, E7]}
