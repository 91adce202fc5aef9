title: The Way Under
sides:
  red: {edge: south}
  blue: {edge: north}
map:
  size: 4' x 4'
  zones:
    red: within 6" of own edge
    blue: within 6" of own edge
  terrain:
    river: {traits: [impassable], line: [[0, 24], [48, 24]], width: 4}
  markers:
    well: {at: [12, 12]}
    cellar: {at: [36, 36]}
passages:
  tunnel: {from: well, to: cellar}
