title: Greedy Warbands
players: 2-6
map:
  size: 4' x 4'
  markers:
    shards:
      place: D3 per player
      where: [at least 16" from any edge, at least 6" apart]
      if-no-room: Leave the rest in the box.
