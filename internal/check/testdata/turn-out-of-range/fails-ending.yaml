title: Too Late to Roll
ends:
  last-turn: 5
  roll:
    dice: D6
    needs:
      4: 1-2
      7: 1-4 # want: turn-out-of-range
