# says: "Choose one: walk or run."
title: Text on the next line
briefing:
  Note: hold the bridge # want: syntax
turn:
  Move:
    Choose one: walk or run. # want: syntax
  Fight:
    order: first # want: unknown-key
tables:
  weather:
    roll: D6 # want: table-gap
    results:
      1-3: *Heavy* rain. # want: syntax
      4-5: Sun.
