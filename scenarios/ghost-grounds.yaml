title: Ghost Grounds
subtitle: The dead hold a grudge
credit: An unofficial adaptation of the fan scenario “Ghost Grounds”, whose author is not known to us.
duration: 2 hours
include: common/skirmish.yaml

values:
  claim: 3" # how near a model must be to score
  haunt: 6" # how near it must be to rise again

briefing: |
  On the moor stand **{{count(barrows)}} barrows**, and whoever holds them holds the road. The shepherds will not
  graze here. They say that those who die among the stones get up again, and that they remember who did it.

sides:
  red: {edge: west}
  blue: {edge: east}

map:
  size: 6' x 4'
  symmetry: rotated
  zones:
    red: on own edge
    blue: on own edge
    red vanguard:
      side: red
      where: [within 6" of the barrows, within 24" of own edge]
    blue vanguard:
      side: blue
      where: [within 6" of the barrows, within 24" of own edge]
  terrain:
    scenery: {place: 3 per side, size: 6", where: anywhere}
  markers:
    barrows:
      icon: grave
      at: [centre, centre of each quarter]
      rings: ["{{claim}}", "{{haunt}}"]

require:
  - count(barrows) = 5
  - count(scenery) >= 6

setup:
  - Mark the [[barrows]] clearly, and put down the [[scenery]].
  - Roll off. The winner picks a short edge and deploys first.
  - Keep back your [[mercenary]], and half of your other warbands as the [[reserve]].
  - Put one warband at each of your two nearest barrows, and line up the rest along your edge.

rules:
  Mercenary:
    turns: 1
    phase: Move
    text: Your mercenary and his warband move on from any edge, and may charge.
  Reserve:
    turns: 2
    phase: Move
    text: The half of your army that you kept back moves on from any edge.
  Unquiet ground: >
    Roll on the [[rising table]] as soon as a warrior is slain within {{haunt}} of a barrow. Measure from where it
    falls, so one that backs away into the ring after losing a fight is at risk too.
  Vengeance: >
    A ghost keeps the profile that it had in life, but has **Courage 1**, causes **Terror** and strikes against
    its victim's Courage in place of Defence. It attacks its killer at once, and goes on until one of them is destroyed.
  Lost souls:
    phase: Move
    text: >
      From the turn after its killer dies, a ghost obeys whoever has priority. It must pass a Courage test to move.

tables:
  rising:
    roll: D6
    results:
      1-4: The dead lie still.
      5-6: A [[vengeance|ghost]] rises!

prerolls:
  risings: {table: rising, count: 36}

ends: Once either army has lost half of its models, or its leader, play **two more turns** and then stop.

victory:
  all: Count your warriors within {{claim}} of any barrow, all five together. Ghosts never count. The higher total wins.
  draw: The totals are equal.

aftermath: |
  At sunrise the ghosts thin away with the mist. The winners post sentries, and nobody volunteers.

  ### About this adaptation
  The table's size, the barrows and the draw are ours. The original is unclear about which warbands come when: we
  deploy one half, with its vanguard at the two nearest objectives, and bring the other on in turn 2. The scenery on
  the map is only an example, and you may add more.
