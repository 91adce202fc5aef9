# says: Move Objectives 3 to [27, 24]
title: Nearly Fair
map:
  size: 3' x 3'
  symmetry: rotated
  markers:
    objectives: {at: [[9, 12], centre, [27, 25]]} # want: asymmetry
