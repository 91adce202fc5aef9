# What the four skirmishes share. Each says `include: common/skirmish.yaml`,
# and then adds a phase, rewords one or takes one away.
game: Middle-earth SBG
players: 2

bring:
  - An army each, in warbands, and its dice

turn:
  Priority: Each player rolls a D6. The higher roll has priority; on a tie it changes hands.
  Move: The side with priority moves and charges, and then the other.
  Shoot: The side with priority shoots, and then the other.
  Fight: Settle each fight, in the order that the player with priority chooses.
