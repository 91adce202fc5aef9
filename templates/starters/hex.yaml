# A battle on a hex board. Change anything: only the title is needed.
# Indent with spaces. Whatever follows a # is a comment, and is not printed.
title: The Crossing
subtitle: One bridge, one ford, two armies
duration: 1 hour

# Text is Markdown. [[name]] links to anything that you have named.
briefing: |
  The river is in flood, and only the [[bridge]] and the [[ford]] will take an army over.
  **Whoever holds them at nightfall holds the valley.**

sides:
  red: {edge: south}
  blue: {edge: north}

# Hex C4 is the third from the west in the fourth row from the north. A1-C2 is a block.
map:
  hexes: 11 x 7
  short-rows: true
  sections: {left: 3, middle: 5, right: 3}
  terrain:            # take out both crossings, and kitgen warns that the armies cannot meet
    river: {kind: river, traits: [impassable], hexes: [A4-J4]}
    bridge: {kind: bridge, traits: [crossing], hexes: [C4]}
    ford: {kind: ford, traits: [crossing], hexes: [H4]}
    woods: {kind: woods, hexes: [A2, B2, B3, J5, I6, J6]}
    hills: {kind: hill, hexes: [F3, F5]}

# Stat lines, with whatever stats your game has. Each goes on a card.
profiles:
  spearman: {stats: {Move: 1, Range: 1, Dice: 3}}
  archer: {stats: {Move: 2, Range: 4, Dice: 2}}

# A force stands once at each of its hexes.
forces:
  red spears: {side: red, icon: spear, models: {spearman: 4}, at: [C7, F7, I7]}
  red bows: {side: red, icon: bow, models: {archer: 4}, at: [E6]}
  blue spears: {side: blue, icon: spear, models: {spearman: 4}, at: [C1, F1, I1]}
  blue bows: {side: blue, icon: bow, models: {archer: 4}, at: [F2]}

setup:
  - Lay out the tiles and units as the map shows.
  - Red takes the first turn.

# The phases, in order. They go on each side's turn card.
turn:
  Command: Roll on [[orders]].
  Move: Move each unit that has an order. It stops on entering woods or the ford.
  Battle: Each unit that has an order rolls its dice. Every 5 or 6 removes a model.

tables:
  orders:
    roll: D6
    results:
      1-2: Order one unit.
      3-5: Order every unit in one section.
      6: Order any three units.

ends:
  last-turn: 8

victory: The side that holds more crossings wins. If they are level, the side with more models wins.
