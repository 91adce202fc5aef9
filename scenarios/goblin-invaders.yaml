title: Goblin Invaders
subtitle: One bolt thrower, one valley, far too many goblins
credit: An unofficial adaptation of “Goblin Invaders” by Avian.
game: Warhammer
players: 1-2
duration: 20 minutes

values:
  goblin cost: 3 # points, with a short bow
  ratio: 1.5 # of the mob's cost to the thrower's
  bow range: 16"
  full move: 6"
  leadership: 6

briefing: |
  They come down the valley as they do in the arcade: shuffling left, shuffling right, and a little nearer every
  time. You have one bolt thrower and a nervous crew. **Stop them before they reach the line.** The goblins make no
  decisions, so you can play alone, but it is better with a friend to roll for them and jeer.

sides:
  goblins: {edge: north, colour: green}
  crew: {edge: south, colour: red}

map:
  size: 15" x 21" # the 12" valley, with 5" for the mob and 4" behind the line
  zones:
    goblins:
      rect: [[4, 16], [11, 21]]
      text: Centred, with the front rank 12" from the home line.
  areas:
    valley:
      rect: [[0, 4], [15, 16]]
    home line:
      line: [[0, 4], [15, 4]]
  markers:
    bolt thrower: {at: [7.5, 2], side: crew, icon: bow}
  arrows:
    the goblins' route:
      side: goblins
      through: [[11, 18], [13, 18], [13, 14], [2, 14], [2, 11], [13, 11], [13, 7.5], [2, 7.5], [2, 4]]

setup:
  - Mark out the [[valley]] and the [[home line]]. Nobody may leave by the sides.
  - Stand any type of [[bolt thrower]] behind the middle of the line.
  - Look up its cost on the [[mob table]], and rank up that many goblins with short bows.

bring:
  - The thrower's crew, and goblins on a tray
  - String or masking tape

turn:
  Goblins move: Roll on the [[march table]], and follow the [[snaking]] route.
  Goblins shoot: Unless they rolled a double, they loose their [[short bows]].
  Thrower moves: It may slide sideways, as far as the [[crew left]] can push it.
  Thrower shoots: Straight ahead, at -2 if it [[moving and shooting|moved]], and not at all after 3" or more. Check for [[panic]].

rules:
  Snaking: >
    The mob sets off sideways to its own left, which is east. On meeting the side of the valley it spends the rest
    of that move going straight forward. Its next move starts back the other way, and so on down the valley.
  Short bows: >
    Goblins shoot straight ahead only, by the usual rules, with range {{bow range}}, BS 3 and Strength 3.
    Roll on the [[hits table]] for each arrow that strikes.
  Moving and shooting: |
    The thrower never has to move. It fires as often as its type allows, using its crew's BS.

    | It moved | Its shot |
    |---|---|
    | Not at all | As usual |
    | Less than 3" | -2 to hit |
    | 3" or more | None |
  Skewered: >
    Goblins have Toughness 3 and no save. A bolt pierces the file straight in front of the thrower; several shots
    strike neighbouring files, one each. Count the dead, and then take them from the ends of the rear rank.

tables:
  march:
    phase: Goblins move
    text: Take the higher of two dice, or add them if they match.
    roll: 2D6 -> if double then total else highest
    results:
      2: Move 2".
      3: Move 3".
      4: Move 4".
      5: Move 5".
      6: Move 6".
      8: Move 8".
      10: Move 10".
      12: Move 12".
    also:
      double: No shooting.
  hits:
    phase: Goblins shoot
    roll: D6
    results:
      1-4: The machine. At Toughness 7, it is unharmed.
      5-6: One of the crew. Roll to wound and save as usual.
  crew left:
    phase: Thrower moves
    lookup: the crew alive
    range: 1-3
    results:
      1: Up to {{full_move / 3}}, or {{full_move / 2}} if the full crew is two.
      2: Up to {{full_move * 2 / 3}}, or {{full move}} if the full crew is two.
      3: Up to {{full move}}.
  panic:
    phase: Thrower shoots
    text: >
      Test on Leadership {{leadership}} when one round of shooting kills a quarter or more of the goblins who
      were standing as it began. They pass {{36 * odds(2D6 <= leadership)}} times in 36.
    roll: 2D6
    results:
      2-6: They keep coming.
      7+: They flee, and the crew wins.
  mob:
    text: >
      At {{goblin cost}} points each, the goblins should cost about {{ratio}} times as much as the thrower. Make the
      block about half as wide again as it is deep.
    lookup: the thrower's cost
    range: 25-110
    results:
      25-34: "{{30 * ratio / goblin_cost}} goblins, 5 wide."
      35-44: "{{40 * ratio / goblin_cost}} goblins, 6 wide."
      45-54: "{{50 * ratio / goblin_cost}} goblins, 6 wide."
      55-69: "{{60 * ratio / goblin_cost}} goblins, 7 wide."
      70-89: "{{80 * ratio / goblin_cost}} goblins, 8 wide."
      90-110: "{{100 * ratio / goblin_cost}} goblins, 9 wide."

prerolls:
  marches: {table: march, count: 60}

ends: Play until one side has won.

victory:
  goblins: Touch the home line, or kill the whole crew.
  crew: Kill every goblin, or make them fail a [[panic]] test.

aftermath: |
  If the line held, add a rank of goblins and insert another coin.

  ### About this adaptation
  The room behind the line and for the mob is ours, as are the bands of cost. The original does not say what its 25%
  is a share of: we count the goblins alive before that round of shooting. Where it has bolts pierce a rank, we say file.
