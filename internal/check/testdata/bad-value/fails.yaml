title: Open Ground
map:
  size: 4x4 # want: bad-value
