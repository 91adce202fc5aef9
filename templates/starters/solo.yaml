# A game for one, in which dice tables play the enemy. Change anything: only the title is needed.
# Indent with spaces. Whatever follows a # is a comment, and is not printed.
title: The Last Watch
subtitle: Keep the beacon burning until dawn
players: 1
duration: 45 minutes

# Text is Markdown. [[name]] links to anything that you have named.
briefing: |
  Five of you are left to tend the [[beacon]], and something is moving beyond the firelight.
  **Hold the hill until dawn.**

# North is the top of the page. A point is [east, north] from the bottom left corner.
map:
  size: 2' x 2'
  zones:
    camp: within 5" of the centre
  terrain:
    pines: {kind: woods, polygon: [[2, 18], [3, 22], [8, 22], [8, 19], [5, 16]]}
    fold: {kind: wall, line: [[16, 3], [21, 3], [21, 8]], width: 0.5}
  markers:
    beacon: {icon: campfire, at: centre}

setup:
  - Put five models in the [[camp]].
  - Keep ten raiders beside the table.

# The phases, in order. They go on the turn card.
turn:
  Watch: Move and shoot with each of your models.
  Arrive: Roll on [[arrivals]].
  Raid: Each raider moves 5" towards the beacon, and fights any model that it meets.

tables:
  arrivals:
    roll: D6 + turn   # kitgen checks that every total, in every turn, has a row
    results:
      2-3: All is quiet.
      4-7: {text: One raider., then: approach}
      8+: {text: Two raiders together., then: approach}
  approach:
    roll: D6
    results:          # `at` shows the roll on the map
      1-2: {text: From the north., at: north edge}
      3: {text: From the east., at: east edge}
      4-5: {text: From the south., at: south edge}
      6: {text: From the west., at: west edge}

# Rolls made for you, to tick off. Change the seed for new ones.
seed: 1
prerolls:
  three nights: {table: arrivals, turns: 1-8, for: [First night, Second night, Third night]}

ends:
  last-turn: 8
  when: A raider ends a turn touching the beacon.

victory: You win if the beacon still burns when the last turn ends.
