# says: 6" apart in this 16" x 16" area, and 18 can come up
title: Greedy Warbands
players: 2-6
map:
  size: 4' x 4'
  markers:
    shards:
      place: D3 per player # want: placement-impossible
      where: [at least 16" from any edge, at least 6" apart]
