title: The Big Bang
cutouts:
  blast: {circle: 7"}
