title: The Sounds of Water
subtitle: The Galician border, 1383
include: common/goblin-war.yaml

briefing: |
  The river is so loud that the Castilians cannot hear the drums. They can only see the result: goblins, who ought
  to have bolted at the first trumpet, standing in line on the far bank as though nailed there. **João of Aviz**
  has hired drummers, and **Juan of Castile** means to stop the music.

map:
  terrain:
    river:
      hexes: [D5, F5-H5, H6, J6, K5-M5]
      traits: [fordable]
      text: It can be forded anywhere, by the usual rules.
    spring: {kind: water, hexes: [C4], traits: [fordable]}
    hills: {hexes: [F7, G7, I3]}
    woods: {hexes: [A6, B7, E2, K8, L3]}
    lair: {kind: rough, hexes: [A3], text: It counts as open ground.}
    fords:
      hexes: [E5, I6]
      text: These are shallow, and a unit need not stop in them.

forces:
  goblin band: {at: G8}
  slingers: {at: [C6, K7]}
  spear bearers: {at: [E7, I7]}
  goblin foot: {at: [D7, F6, H7]}
  portuguese horse: {at: [B8, L8]}
  archers: {at: [D3, J3]}
  swordsmen: {at: [F3, G3, H3]}
  castilian horse: {at: [C2, K2]}
  knights: {at: [F2, H2]}
  spider: {at: A3}

# The original's tile counts. Move the tiles as you like, and kitgen keeps count.
require:
  - count(river) = 9
  - count(spring) = 1
  - count(hills) = 3
  - count(woods) = 5
  - count(lair) = 1
  - count(fords) = 2
  # The figures in the box.
  - count(drummer) = 3
  - {each: foot, that: count(drummer) <= 1}
  - count(slinger) = 2 * 4
  - count(spear_bearer) = 2 * 4

setup:
  - Lay the tiles, and stand the units on their hexes.
  - Each commander chooses a war council of **level {{council}}**, and draws cards for it.
  - Castile plays first.

aftermath: |
  Whoever holds the bank at dusk can hear the river again, and finds that they miss the drums.

  ### About this adaptation
  The original's text gives the number of tiles but not their kinds, and has no map or armies. Those are ours, as are
  the spider's side, who starts, and every figure on a profile but the band's dice. Its victory count is garbled, so we chose {{banners}}.
