title: Tables
dice:
  gun: [2, 4, misfire]
tables:
  uneven:
    roll: D6
    results: [A, B, C, D] # want: bad-value
  digits:
    roll: D66
    modifiers: {Lucky: +1} # want: bad-value
    results: {11-66: Anything.}
  words:
    roll: gun + 1 # want: bad-value
    results: {otherwise: Anything.}
  astray:
    roll: D2
    results:
      1: {text: Up., direction: upwards} # want: bad-value
      2: {text: Down., needs: 2} # want: bad-value
prerolls:
  none: {roll: D6, count: 0} # want: bad-value
