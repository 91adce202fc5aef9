# says: 2" past the west edge
# says: Row 2 is a short row
title: Over the Edge
maps:
  field:
    size: 3' x 3'
    areas:
      yard: {rect: {at: [2, 10], size: 8 x 4}} # want: off-table
      by the yard: within 3" of the yard
      lane: {line: [[0, 6], [-1, 30]]} # want: off-table
    markers:
      cart: {at: north-east corner, size: 100mm, measured: rim} # want: off-table
      post: {at: 20" east of the centre} # want: off-table
  board:
    hexes: 7 x 5
    short-rows: true
    terrain:
      wood: {hexes: [G2]} # want: off-table
      hill: {hexes: [A1-H1]} # want: off-table
