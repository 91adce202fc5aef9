title: The Far Tower
map:
  size: 4' x 3'
  markers:
    tower: {at: [12, 40]} # want: off-table
