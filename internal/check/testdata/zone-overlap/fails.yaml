title: Too Close
sides:
  red: {edge: south}
  blue: {edge: north}
map:
  size: 3' x 3'
  zones:
    red: within 24" of own edge
    blue: within 24" of own edge # want: zone-overlap
