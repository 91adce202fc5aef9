title: Every Slip at Once
sides:
  red: {edge: south}
  blue: {edge: north}
map:
  size: 3' x 3'
  symmetry: rotated
  zones:
    red: within 6" of own edge
    blue: within 9" of own edge # want: asymmetry
  terrain:
    wall: {traits: [impassable], line: [[0, 18], [36, 18]]} # want: cut-off
  markers:
    near: {at: [6, 12]}
    far: {at: [30, 42]} # want: off-table
