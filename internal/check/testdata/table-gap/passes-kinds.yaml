title: Covered
ends: {last-turn: 3}
tables:
  clamped:
    roll: D6 + turn
    modifiers: {Weary: -3}
    clamp: true
    results: {1-3: Low., 4-6: High.}
  until the end:
    roll: D6 + turn
    results: {2-9: Anything.}
  early:
    turns: 1
    roll: D6 + turn
    results: {2-7: Anything.}
  sparse:
    roll: D20
    results: {1: A wolf., otherwise: Nothing.}
  each:
    roll-each: D6
    results: [{needs: 6, text: A gem.}]
