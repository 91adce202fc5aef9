title: The Eyrie
sides:
  red: {edge: south}
map:
  size: 2' x 2'
  zones:
    red: within 3" of own edge
  terrain:
    crag: {traits: [impassable], circle: {at: centre, radius: 4}}
    flood: {traits: [impassable], turns: 4+, where: within 1" of the centre line}
  markers:
    nest: {at: centre, allow: cut-off}
    cairn: {at: [12, 22]}
