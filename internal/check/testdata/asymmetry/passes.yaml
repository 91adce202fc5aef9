title: Fair Enough
sides:
  red: {edge: south}
  blue: {edge: north}
map:
  size: 3' x 3'
  symmetry: rotated
  zones:
    red: [in the south-west quarter, more than 9" from the centre]
    blue: {opposite: red}
  terrain:
    wood: {circle: {at: [6, 24], radius: 4}}
  markers:
    red flag: {at: [9, 12], side: red}
    blue flag: {at: {east: 9, north: 12}, side: blue}
