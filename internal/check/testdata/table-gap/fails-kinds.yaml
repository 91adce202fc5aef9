title: Gaps of Every Kind
# says: 98 has no row; it comes up on D100 (1 in 100)
# says: with Moved -2
# says: when tension is 3
# says: misfire
values: {tension: 1-3}
dice:
  gun: [2, 4, misfire]
tables:
  loot:
    roll: D100 # want: table-gap
    results: {01-97: Rags., 99-00: Gold.}
  shot:
    roll: D6 # want: table-gap
    modifiers: {Moved: -2}
    results: {1-6: Anything.}
  nerves:
    roll: D6 + tension # want: table-gap
    results: {2-8: Steady.}
  range:
    roll: gun # want: table-gap
    results: {2-4: Short.}
  verdict:
    lookup: Points
    range: -2 to 9 # want: table-gap
    results: {0+: Fine.}
