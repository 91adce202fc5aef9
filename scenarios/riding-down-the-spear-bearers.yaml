title: Riding Down the Spear Bearers
subtitle: Portugal, 1384
include: common/goblin-war.yaml

briefing: |
  **Juan of Castile** has sent his rearguard over the river to trample a few goblins before supper. It looks an easy
  ride. But among the slingers **João of Aviz** has hobgoblins kneeling in the long grass, with their spear butts
  dug in, and the rest of Castile's army has only one bridge to come by.

map:
  terrain:
    river:
      hexes: [A5, B5, D4, E4, G3, G2, H1]
      traits: [impassable]
      text: Nobody can cross it, or its bends, but by the bridge.
    bends: {kind: river, hexes: [C5, C4, F4], traits: [impassable]}
    woods: {hexes: [B7, C7, L5, L6]}
    hills: {hexes: [G7, H7]}
    # Take this away, and kitgen warns that the far bank is cut off.
    bridge: {hexes: [E4], traits: [crossing]}
  markers:
    baggage: {at: D1, icon: cart}

forces:
  goblin band: {at: G8}
  slingers: {at: [E6, J6]}
  spear bearers: {at: [G6, H6]}
  goblin foot: {at: [D7, F7, J7]}
  portuguese horse: {at: [B8, K8]}
  archers: {at: [C3, F3]}
  swordsmen: {at: [D2, E2, E3]}
  castilian horse: {at: [H3, K3]}
  knights: {at: [I3, J3]}
  spider: {at: L2}

# The original's tile counts. The bridge lies on top of a river tile.
require:
  - count(river) = 7
  - count(bends) = 3
  - count(woods) = 4
  - count(hills) = 2
  - count(bridge) = 1
  # The figures in the box.
  - count(drummer) = 3
  - {each: foot, that: count(drummer) <= 1}
  - count(slinger) = 2 * 4
  - count(spear_bearer) = 2 * 4

setup:
  - Lay the tiles, with the bridge on top of the river, and stand the units on their hexes.
  - Each commander chooses a war council of **level {{council}}**, and draws cards for it.
  - Castile plays first.

rules:
  Plunder: Portugal holds one extra victory banner for as long as it has a unit on Castile's [[baggage]].

aftermath: |
  Either the knights dine late, or the hobgoblins dine on horse.

  ### About this adaptation
  The original's text gives the number of tiles but not their kinds, and has no map or armies. Those are ours, as are
  the baggage, the spider's side, who starts, and every figure on a profile but the band's dice. Its victory count is garbled, so we chose {{banners}}.
