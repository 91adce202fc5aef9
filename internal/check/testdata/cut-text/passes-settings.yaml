title: Notes after settings
players: 2 #two
sides:
  red:
    edge: south #attacker
tables:
  weather:
    roll: D2 #a coin
    results: [Rain, Sun]
