title: Roll Again
tables:
  loot:
    roll: D6
    results:
      1-5: A coin.
      6: {text: A coin and more., then: loot}
