title: Three Beacons
map:
  size: 3' x 3'
  markers:
    beacons:
      place: 3 # want: placement-jam
      where: [on the west-east line, more than 12" apart]
