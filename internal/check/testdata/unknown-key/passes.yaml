Title: The Ford
Sides:
  Red: {Edge: South, color: crimson}
Ends: {Last_Turn: 6}
