title: Both Flanks
map:
  size: 4' x 4'
  areas:
    flanks:
      either: [within 6" of the west edge, within 6" of the east edge]
    frontier: [within 24" of the north edge, within 24" of the south edge]
