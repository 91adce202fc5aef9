title: Late Arrivals
sides:
  red: {edge: south}
  blue: {edge: north}
map:
  size: 3' x 3'
  zones:
    red: in own half
    blue: in own half
    relief: {side: blue, turns: 3+, where: within 6" of the west edge}
