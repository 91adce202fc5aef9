title: No Holes Here
tables:
  injury:
    roll: D66
    results:
      11-26: Out cold.
      31-66: Shaken.
  distance:
    roll: D3 x 10
    results: {10: Near., 20: Far., 30: Out of sight.}
