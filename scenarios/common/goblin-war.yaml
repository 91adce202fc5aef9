# What the two hex scenarios share: the board, the commanders and the units.
# Each scenario adds its own terrain, and says where each unit stands with `at`.
game: BattleLore
duration: 1 hour
credit: An unofficial adaptation of an adventure from the “BattleLore” Goblin Skirmishers Specialist Pack.

values:
  council: 6
  banners: 5

variants:
  drummers:
    name: Drummers in the ranks
    text: The band stays at home, and a drummer marches with each unit of goblin foot.
    forces:
      goblin band: null
      goblin foot: {models: {goblin: 3, drummer: 1}}

sides:
  portugal: {edge: south, colour: green, text: "João I, Grand Master of Aviz."}
  castile: {edge: north, colour: red, text: "Juan I, King of Castile."}

map:
  hexes: 13 x 9
  short-rows: true
  sections: {left: 4, middle: 5, right: 4}

turn:
  Command: Play a command card.
  Order: Name the units that it orders.
  Move: Move them, one at a time.
  Battle: Fight with them, one at a time.
  Draw: Take a new command card, and then your lore.

rules:
  Goblin rush:
    phase: Move
    text: Goblinoid foot under a blue or red banner may move two hexes and still battle, if that takes it into melee.
  Goblin run:
    phase: Battle
    text: Goblinoids fall back two hexes for every flag that they cannot ignore, and test for panic losses in each hex.
  Support by section: >
    The band counts as one adjacent friend for every friendly unit in its section, however far off. It needs no line
    of sight, and enemies beside it make no difference. On a hex that two sections share, it serves both. It takes
    two such friends to be supported, so two bands make their whole section Bold. In an Epic game, allies share the benefit.
  Last to fall: >
    A unit's owner picks which figure to lose, but the banner bearer always goes last. In the band, that is the bass drum.

profiles:
  bass drum: {stats: {Banner: Green, Move: 2, Dice: 2}}
  drummer: {stats: {Banner: As unit, Move: As unit, Dice: As unit}}
  slinger: {stats: {Banner: Green, Move: 2, Dice: 2}}
  spear bearer: {stats: {Banner: Red, Move: 1, Dice: 4}}
  goblin: {stats: {Banner: Blue, Move: 1, Dice: 3}}
  archer: {stats: {Banner: Green, Move: 2, Dice: 2}}
  swordsman: {stats: {Banner: Blue, Move: 1, Dice: 3}}
  horseman: {stats: {Banner: Blue, Move: 3, Dice: 3}}
  knight: {stats: {Banner: Red, Move: 2, Dice: 4}}
  giant spider: {stats: {Banner: Green, Move: 4, Dice: 2}}

forces:
  goblin band:
    side: portugal
    icon: drum
    models: {bass drum: 1, drummer: 3}
    text: >
      Battles with 2 dice in melee, and gives [[support by section]]. It is Bold, and ignores one flag, while it
      has a drummer left. The bass drum alone does nothing for its own nerve.
  slingers:
    side: portugal
    icon: target
    tags: [foot]
    models: {slinger: 4}
    text: They shoot as well on the move as standing still, up to 3 hexes. Use them to goad the slow and pick off stragglers.
  spear bearers:
    side: portugal
    icon: spear
    tags: [foot]
    models: {spear bearer: 4}
    text: Hobgoblins, and the best of their kind. When Bold, they battle back with one extra die. They can [[goblin rush|rush]] two hexes into melee.
  goblin foot: {side: portugal, icon: goblin, tags: [foot], models: {goblin: 4}}
  portuguese horse: {side: portugal, icon: cavalry, models: {horseman: 3}}
  archers: {side: castile, icon: bow, models: {archer: 4}}
  swordsmen: {side: castile, icon: sword, models: {swordsman: 4}}
  castilian horse: {side: castile, icon: cavalry, models: {horseman: 3}}
  knights: {side: castile, icon: shield, models: {knight: 3}}
  spider:
    side: castile
    icon: spider
    models: {giant spider: 1}
    text: A creature, with the powers on its card in the base game.

# Every force gets a card of its own. This one is for figures that join another unit.
decks:
  embedded figures:
    cards:
      Drummers: >
        A drummer who is not in the band may replace one figure in a unit of goblinoid foot, **one to a unit**. While he
        lives, it is Bold and ignores one more flag. The band needs all three drummers, so field one or the other.

tracks:
  Victory banners: {range: "0-{{banners}}", per: side}

ends: The game ends the moment that either side takes its last banner.

victory: Take a banner for each enemy unit that you destroy. The first to **{{banners}} banners** wins.
