title: Treasure
subtitle: Loot first, fight afterwards
credit: An unofficial adaptation of the fan scenario “Treasure”, whose author is not known to us.
duration: 2 hours
include: common/skirmish.yaml

values:
  band: 4"
  spacing: 6"
  guard: 3" # how near a mercenary his rescuers must be

# `kitgen build treasure.yaml --variant wide` prints one of these.
variants:
  square:
    name: 4' x 4'
    map: {size: 4' x 4'}
  wide:
    name: 6' x 4'
    map: {size: 6' x 4'}

briefing: |
  Yesterday's battle left **{{count(treasure)}} pay chests** strewn along the line where the armies met. Today both
  have come back for them. Somewhere in the wreckage each has also mislaid a mercenary, who would like to be found.

sides:
  red: {edge: south}
  blue: {edge: north}

map:
  size: 4' x 4'
  zones:
    red: within 6" of own edge
    blue: within 6" of own edge
  markers:
    treasure:
      icon: chest
      at: centre
      place: 5 per side
      where:
        - within {{band}} of the centre line
        - more than {{spacing}} from each other
      # All eleven fit, but careless placing can use up the room. Take this away, and kitgen says so.
      if-no-room: Take up all but the centre chest, and use one of the [[ready layouts]].
    mercenaries:
      icon: prisoner
      place: 1 per side
      where:
        - exactly 24" from own edge
        - at least 10" from the side edges
        - at least 10" from each other

require:
  - count(treasure) = 11

setup:
  - Place the [[treasure]], and then roll off. The winner picks the north or south edge.
  - For a [[second objective]], place the [[mercenaries]], the winner's first.
  - Deploy, the winner first.

rules:
  Looting:
    phase: Move
    text: A model that ends the Move phase touching a chest, and is not in a fight, picks it up.
  Carrying: >
    From the next turn the looter may carry the chest at its full Move, and may take it off the table for good.
    If the looter is slain, the chest drops where it stood.
  The mercenary: >
    He is only a marker, and brings no warband. He is a heavy object, which only models on foot
    from his own side may carry. He is no part of your force, has no control zone, and blocks neither sight
    nor movement. Nothing can harm him, and no spell can target him.
  Second objective: >
    You gain it by carrying your mercenary off the table, or by ending the game with more models within {{guard}} of him
    than the enemy has. Models that carry him off leave with him, and count as lost both for breaking and for victory.

prerolls:
  ready layouts: {layout: treasure, count: 6}

tracks:
  Chests carried off: {range: 0-11, per: side}

ends:
  when:
    - Both armies are broken.
    - Either army is wiped out.

victory: The side with more chests, in hand or off the table, wins. The [[second objective]] breaks a tie.

aftermath: |
  The chests are counted twice, and the mercenary sends in his bill.

  ### About this adaptation
  The original does not say what to do when no legal spot is left, which can happen after only 7 chests on a 48" line
  or 9 on a 72" one. The remedy is ours, as are the table sizes and the tie-break.
