title: Pre-rolls do not follow an endless chain
tables:
  again:
    roll: D2
    results:
      1-2: {text: Again., then: again} # want: table-loop
prerolls:
  many: {table: again, count: 3000}
