title: Shoulder to Shoulder
sides:
  elves: {edge: south}
  dwarfs: {edge: south}
  orcs: {edge: north}
map:
  size: 3' x 3'
  zones:
    allies: {side: [elves, dwarfs], where: within 6" of own edge}
    orcs: within 6" of own edge
