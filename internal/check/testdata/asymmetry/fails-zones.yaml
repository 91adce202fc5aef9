title: Deeper for Blue
sides:
  red: {edge: south}
  blue: {edge: north}
map:
  size: 4' x 4'
  symmetry: north-south
  zones:
    red: within 6" of own edge
    blue: within 8" of own edge # want: asymmetry
