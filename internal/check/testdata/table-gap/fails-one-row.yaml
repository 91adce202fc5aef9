title: Reserves
tables:
  reserves:
    roll: D6 + turn # want: table-gap
    results: {7+: They arrive.}
# says: an `otherwise` row to take the rest
