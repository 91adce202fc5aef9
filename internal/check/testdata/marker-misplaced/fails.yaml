# says: Shrines 2, at [18, 12], is 6" from Shrines 1
title: Two Shrines
map:
  size: 3' x 3'
  markers:
    shrines:
      at: [[12, 12], [18, 12]]
      where:
        - at least 6" from any edge
        - more than 6" apart # want: marker-misplaced
