# says: no point on the table is both
title: Both Flanks
map:
  size: 4' x 4'
  areas:
    flanks: [within 6" of the west edge, within 6" of the east edge] # want: empty-area
