title: Three Beacons
map:
  size: 3' x 3'
  markers:
    beacons:
      place: 3
      where: [on the west-east line, more than 8" apart]
