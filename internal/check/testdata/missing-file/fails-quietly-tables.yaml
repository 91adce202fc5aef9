# says: loot: there is no file
# says: briefing: there is no file
title: The missing file may hold the roll and the last turn
include: absent.yaml # want: missing-file
briefing: See ![the hill](absent.png). # want: missing-file
tables:
  arrival: {roll: D6 + turn, results: {2-10: Nothing.}}
  panic: {results: {1-6: Flee.}}
  loot: {roll: D6, from: absent.csv} # want: missing-file
