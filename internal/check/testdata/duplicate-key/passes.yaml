title: Fog
turn:
  Fog: Roll for the weather.
rules:
  Fog: Nobody sees past 12".
