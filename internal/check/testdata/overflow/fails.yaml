title: The Big Bang
cutouts:
  blast: {circle: 12"} # want: overflow
