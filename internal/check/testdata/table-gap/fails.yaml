title: Late Arrivals
tables:
  readiness:
    roll: D6 + turn - 1 # want: table-gap
    results:
      1-3: Not yet.
      4-6: Deploy.
