title: Rims and Hexes
maps:
  field:
    size: 3' x 3'
    markers:
      carts: {at: [[6, 18], [30, 18]], size: 2", measured: rim, where: at least 6" from any edge} # want: marker-misplaced
  board:
    hexes: 7 x 5
    markers:
      flags: {at: [B2, C3], where: at least 2 apart} # want: marker-misplaced
