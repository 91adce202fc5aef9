title: On the Brink
map:
  size: 4' x 3'
  terrain:
    lake: {kind: water, circle: {at: south-west corner, radius: 9}}
    road: {line: [[0, 36], [48, 30]], width: 3}
  markers:
    tower: {at: [48, 36], size: 40mm}
