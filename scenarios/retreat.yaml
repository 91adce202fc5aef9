title: Retreat
subtitle: The only way home is through them
credit: An unofficial adaptation of the fan scenario “Retreat”, whose author is not known to us.
duration: 2 hours
include: common/skirmish.yaml

values:
  depth: 6" # of both deployment zones

briefing: |
  The battle is lost, and what is left of an army is stumbling out of the hills in ones and twos. The enemy has
  got ahead of it, though he is just as scattered. There is no time to form a line. **Get a quarter of your
  people across**, or there will be nobody to tell the tale.

sides:
  attacker: {edge: south, colour: red}
  defender: {edge: north, colour: blue}

map:
  size: 6' x 4'
  zones:
    section:
      side: attacker
      where: within {{depth}} of own edge
      split: 6 # named Section 1 to Section 6, from the west
    defender: within {{depth}} of own edge
  terrain:
    pine wood: {kind: woods, polygon: [[5, 26], [8, 33], [15, 35], [20, 31], [18, 24], [11, 22]]}
    birch wood: {kind: woods, polygon: [[50, 14], [52, 20], [59, 22], [65, 19], [64, 13], [57, 11]]}
    beacon hill: {kind: hill, circle: {at: [54, 33], radius: 5}}
    old farm: {kind: ruins, rect: {at: [27, 15], size: 8 x 6}}
    dyke: {kind: wall, line: [[26, 34], [34, 35], [42, 33]], width: 1}
  arrows:
    the way home: {side: attacker, through: [[40, 8], [42, 20], [46, 30], [45, 41]]}

setup:
  - Roll off. The higher roll is the [[attacker]].
  - Mark off the attacker's edge into {{count(section)}} equal sections, and number them.
  - Work out a quarter of the attacker's models, rounding up. That many must [[escape]].

turn:
  Deploy:
    before: Priority
    text: >
      The attacker rolls on [[stragglers]] for each warband that is not yet on the table, and deploys all that
      are ready. Then the defender does likewise on [[pursuers]].

rules:
  Escape:
    phase: Move
    text: An attacking model that moves off the defender's edge is safe. It does not return, and is not a casualty.

tables:
  stragglers:
    turns: 1-4 # by turn 4 it cannot fail
    text: For the attacker. Add 1 to the die for each turn after the first.
    roll: D6 + turn - 1
    results:
      1-3: Not ready.
      4+: {text: Ready., then: placement}
  placement:
    text: Never add to this roll.
    roll: D6
    results:
      1: {text: Section 1., at: section 1}
      2: {text: Section 2., at: section 2}
      3: {text: Section 3., at: section 3}
      4: {text: Section 4., at: section 4}
      5: {text: Section 5., at: section 5}
      6: {text: Section 6., at: section 6}
  pursuers:
    turns: 1-4
    text: For the defender, who adds the same. A ready warband deploys anywhere along the edge.
    roll: D6 + turn - 1
    results:
      1-3: Not ready.
      4+: Ready.

prerolls:
  attacker's warbands: {table: stragglers, turns: 1-4, for: [A, B, C, D, E, F], until: 4+}
  defender's warbands: {table: pursuers, turns: 1-4, for: [A, B, C, D, E, F], until: 4+}

tracks:
  Models escaped: 0-20

ends:
  last-turn: 12
  when:
    - A quarter of the attacker's models have escaped.
    - Too few attackers are left alive to make up that quarter.

victory:
  attacker: Get at least a quarter of your models off the defender's edge.
  defender: Stop them, or hold them up until the last turn is over.

aftermath: |
  Those who got through will call it a fighting withdrawal. So, to their own general, will those who let them.

  ### About this adaptation
  The original's readiness roll has rows for 1-3 and 4-6, which miss the 7 that turn 2 can bring, so ours reads 4+.
  The table's size and scenery, the depth of the zones, the ending and the defender's victory are ours too.
