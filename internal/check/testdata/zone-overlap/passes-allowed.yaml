title: A Brawl
sides:
  red: {edge: south}
  blue: {edge: north}
map:
  size: 3' x 3'
  zones:
    red: {where: within 24" of own edge, allow: zone-overlap}
    blue: within 24" of own edge
