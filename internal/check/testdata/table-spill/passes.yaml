title: Weather
tables:
  weather:
    roll: 2D6
    results:
      4 or less: Foul.
      5+: Fair.
