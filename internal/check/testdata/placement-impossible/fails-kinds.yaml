# says: nowhere to put one
title: No Room
maps:
  field:
    size: 2' x 2'
    markers:
      relics:
        place: 1 # want: placement-impossible
        where: more than 12" from any edge
        if-no-room: Leave it out.
      guards: {place: 2, where: within 3" of the relics}
  board:
    hexes: 3 x 3
    markers:
      flags:
        place: 5 # want: placement-impossible
        where: at least 3 apart
