title: Only the Circle Is at Fault
tables:
  gate:
    roll: D2
    results:
      1-2: {text: In., then: maze}
  maze:
    roll: D2
    results:
      1-2: {text: Lost., then: maze} # want: table-loop
prerolls:
  walks: {table: gate, count: 100}
