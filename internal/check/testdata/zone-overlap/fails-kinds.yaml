title: One Zone for Each
sides:
  red: {edge: south}
  blue: {edge: north}
map:
  hexes: 7 x 5
  zones:
    home: {side: all, where: within 2 of own edge} # want: zone-overlap
