title: Fog
rules:
  Thick fog: Nobody sees past 12".
  thick-fog: Nobody may run. # want: duplicate-key
