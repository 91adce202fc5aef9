title: No Way Over
sides:
  red: {edge: south}
  blue: {edge: north}
map:
  size: 4' x 4'
  zones:
    red: within 6" of own edge
    blue: within 6" of own edge
  terrain:
    river: {traits: [impassable], line: [[0, 24], [48, 24]], width: 4} # want: cut-off
