# says: nowhere to put one
# says: at most 2 fit more than 12" apart on this 24" line
# says: measuring from the rim of a piece of 4"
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
      posts: {place: 3, where: [on the centre line, more than 12" apart]} # want: placement-impossible
      tower: {place: 1, size: 4", measured: rim, where: at least 11" from any edge} # want: placement-impossible
  board:
    hexes: 3 x 3
    markers:
      flags:
        place: 5 # want: placement-impossible
        where: at least 3 apart
