title: Two Shrines
map:
  size: 3' x 3'
  markers:
    shrines:
      at: [[12, 12], [18, 12]]
      where: [at least 6" apart, at least 12" from the well]
    well: {at: [30, 12], where: within 12" of the shrines}
