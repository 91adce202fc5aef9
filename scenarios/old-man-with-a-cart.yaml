title: Old Man with a Cart
subtitle: He did not ask to be rescued
credit: An unofficial adaptation of the fan scenario “Old Man with a cart”, whose author is not known to us.
duration: 90 minutes
seed: 3 # change this for fresh pre-rolls
include: common/skirmish.yaml

values:
  escort: 3 # models that it takes to lead the horse
  pull: 6"
  drift: 3"
  sparks: 3"

briefing: |
  A wizard has stopped his cart at the crossroads, and both armies want a word with him. The horse is skittish,
  the load is mostly fireworks, and the old man is in a filthy temper. Lay hold of the bridle, **drag him
  home**, and try not to stand where he is pointing.

sides:
  red: {edge: south}
  blue: {edge: north}

map:
  size: 4' x 4'
  terrain:
    high road: {kind: road, line: [[0, 22], [12, 23], centre, [36, 25], [48, 26]], width: 3}
    cart track: {kind: road, line: [[27, 0], [26, 12], centre, [22, 36], [21, 48]], width: 2}
    alder wood: {kind: woods, polygon: [[6, 35], [8, 40], [14, 41], [17, 37], [15, 32], [9, 31]]}
    hazel wood: {kind: woods, opposite: alder wood}
    barrow: {kind: hill, circle: {at: [36, 36], radius: 4.5}}
    knoll: {kind: hill, opposite: barrow}
  markers:
    cart: {at: centre, size: 100 mm, measured: rim, icon: cart, rings: ["{{sparks}}"]}

setup:
  - Stand Gandalf and his [[cart]], or any model on a 100 mm base, at the centre of the table.
  - Nobody deploys. In the first Move phase, every warband rolls on the [[arrival table]].

turn:
  Priority: Each player rolls a D6 as usual. Read the same two dice on the [[mishaps table]].
  Shoot: null # this takes the shared phase away
  Haul:
    after: Move
    text: The side that holds the cart moves it. If neither does, it trundles {{drift}} straight towards the centre.
  Mad as a hatter:
    after: Fight
    text: Gandalf loses his temper. Roll on the [[blast table]].

rules:
  Holding the cart: >
    As the Haul phase begins, count each side's models that touch the cart and are not in a fight. A side needs
    **{{escort}} or more** to hold it. If both have enough, the larger number holds it; if they are level, neither does.
  Leading the horse: >
    The holder moves the cart up to **{{pull}}** in any direction, but no further than the slowest model touching
    it could move. The escort goes along. The cart obeys the usual rules for moving, with no heroic actions, except
    that it passes through models: when it stops, shift any that are under it the shortest way clear.
  Bucking horse: >
    When either priority die shows a 6 ({{36 * odds(D6 = 6 or D6 = 6)}} turns in 36), every model touching the cart is knocked prone.
  Fireworks: >
    When the priority dice tie (1 turn in {{1 / odds(D6 = D6)}}), a rocket flies at every model within {{sparks}} of
    the cart. Treat it as a bow shot that hits on 3+, at Strength 2.
  Sorcerous blast: >
    Trace a line 12" long from the middle of the cart. The first base that it crosses, friend or foe, suffers
    the Sorcerous Blast. A hero may try to resist. The cart faces east at first, and then the way that it last moved.

tables:
  arrival:
    phase: Move
    text: Roll for each warband in turn 1. It moves on from that edge, and cannot charge as it does.
    roll: D6
    results:
      1: Your own edge, but not until turn 2.
      2: An edge that your opponent picks.
      3: {text: The edge on your left., at: left edge}
      4: {text: The edge on your right., at: right edge}
      5: {text: The far edge., at: enemy edge}
      6: {text: Your own edge., at: own edge}
  mishaps:
    phase: Priority
    text: Do not roll again. Read the higher of the two priority dice.
    roll: 2D6 -> highest
    results:
      1-5: The horse stands still.
      6: "[[Bucking horse]]! Models touching the cart fall prone."
    also:
      double: "[[Fireworks]]! Shoot at every model within {{sparks}}."
  blast:
    phase: Mad as a hatter
    roll: D6
    results:
      1-4: He only mutters.
      5+: {text: "[[Sorcerous blast|A blast]]!", then: direction}
  direction:
    text: A scatter die does as well.
    roll: D6
    results:
      1: {text: Forward., direction: forward}
      2: {text: Back., direction: back}
      3-4: {text: Left., direction: left}
      5-6: {text: Right., direction: right}

prerolls:
  arrivals: {table: arrival, count: 12}
  blasts: {table: blast, count: 24}

ends:
  when: A turn ends with either army down to a quarter of its starting models, or fewer.

victory:
  all: You win if the cart is nearer to your edge than to your opponent's when the game ends.
  draw: The middle of the cart is on the centre line.

aftermath: |
  The winners have their wizard, and he would like to know who is paying for the fireworks.

  ### About this adaptation
  The table's size and scenery are ours, as are the blast's range, the way that the cart faces, level counts and
  the draw. The original is in two minds about whether a new holder must wait a turn to move the cart: ours need not.
  Its turn has no Shoot phase, and we have left it so.
