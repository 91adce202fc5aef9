title: No 20 on a D66
tables:
  injury:
    roll: D66
    results: {11-20: Out cold., 20-66: Shaken.}
