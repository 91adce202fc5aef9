title: Weather
tables:
  weather:
    roll: D6
    results:
      1-4: Fair.
      5-7: Foul. # want: table-spill
