title: The otherwise row is an end too
tables:
  road:
    roll: D6
    clamp: true
    modifiers: {Night: -1, Guide: +1}
    results: {1: Lost., 2: Late., otherwise: On time.}
