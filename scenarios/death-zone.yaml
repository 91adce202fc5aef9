title: The Death Zone
subtitle: Somebody is playing games with history
credit: >
  An unofficial adaptation of a fan's variant, with a dash of “The War Games”, of the scenario for “The Five Doctors”
  by Graeme Dawson and Karl Perroton.
game: Doctor Who Miniatures Game
duration: 2 hours
print: {theme: modern}

values:
  stride: 6"
  contact: 6"

briefing: |
  A gloved hand sets two small figures on a lighted board, and far away two old enemies wake on a wet moor that might
  be Wales. Soldiers snatched from every age are wandering in the mist, with nothing in their heads but war.
  To the north stands a **black tower**. Whoever arranged all this is waiting for someone to open it.

sides:
  doctor: {name: The Doctor, colour: blue}
  master: {name: The Master, colour: purple}

map:
  size: 6' x 4'
  areas:
    square: {split: 3 x 2}
  terrain:
    black tower: {kind: building, circle: {at: [36, 45], radius: 2.5}}
    death wastes:
      kind: rough
      where: [within 5" of the black tower, outside the black tower]
    mountains:
      traits: [impassable]
      where: [within 5" of the north edge, more than 5" from the black tower]
  markers:
    time lords: {icon: person, at: junctions of square, labels: [Doctor, Master]}
    face-down groups: {icon: unknown, at: centre of each square}
    tunnels: {icon: tunnel, at: [[18, 42], [54, 42]]}

setup:
  - Shuffle the [[groups]], and deal one face down to the middle of each square. It moves as a card until it is turned over.
  - Stand the Doctor and the Master where four squares meet, one at each junction.

bring:
  - The Doctor, the Master, a Yeti, Borusa and two Chancellery Guards, with their profiles

turn:
  Time Lords: Roll off for who goes first. Each acts with his allies, and may try for [[alliances]].
  Wander: Each group that has no ally and no enemy in reach rolls on [[wandering]].
  Combat: Groups within {{contact}} of each other turn face up and [[brainwashed|fight]].
  Spoils: Reward each group that has won, as [[spoils of victory]] says.

rules:
  Brainwashed: >
    Any two groups fight on meeting, even two of Heroes, and the rule for unnatural mists is not used. They stop only when
    one is wiped out or their nearest figures are more than {{contact}} apart. If one runs, the other
    hunts it to the last figure, unless it meets a new enemy first. The players each roll for one group.
  The greater threat: >
    A group that can see two enemies goes for the more dangerous: aliens before humans, and Monsters before Heroes.
  Spoils of victory: >
    A group is beaten when all its figures are dead or have failed a Morale test. The figure that did most to beat it
    gains **+1 to hit** with its main weapon.
  Alliances: |
    A Time Lord who comes within {{contact}} of a group turns its card, and may try to break its conditioning. He succeeds
    on 3+ on a D6, and may try again each turn.

    - **The Master** can win over any group, Hero or Monster, but it is then hostile to every other group.
    - **The Doctor** can win over only Heroes, but may unite as many as he finds in a Grand Alliance.
    - Alien Monsters attack the Doctor on sight. Human Monsters try to take him prisoner.
  Through the wastes: >
    Each figure must pass a Morale test to move in the [[death wastes]]. Any that its companions leave behind is lost
    in the mist for ever.
  Under the mountains: >
    A party that enters one of the [[tunnels]] rolls on the [[yeti table]], and comes out inside the tower as its next turn ends.
  The Tomb of Rassilon: >
    A Time Lord inside the [[black tower]] may spend his turn opening the tomb. At once **Borusa**, the War Lord,
    appears with two Chancellery Guards. The other player runs them in the last battle.

tables:
  wandering:
    phase: Wander
    text: The mountains are north. A group that would walk into them, or off the table, goes the opposite way.
    roll: D6
    results:
      1: {text: "{{stride}} north.", direction: north}
      2: {text: "{{stride}} east.", direction: east}
      3: {text: "{{stride}} south.", direction: south}
      4: {text: "{{stride}} west.", direction: west}
      5-6: Stays put.
  yeti:
    roll: D6
    results:
      1: The Yeti! Beat it, or turn back.
      2-6: Only echoes.

profiles:
  dalek: {stats: {DEF: 6, Hits: 2}}
  ogron: {stats: {DEF: 4, Hits: 1}}
  cyberman: {stats: {DEF: 5, Hits: 1}}
  sontaran: {stats: {DEF: 4, Hits: 1}}
  human: {stats: {DEF: 3, Hits: 1}}
  armoured car: {stats: {DEF: 5, Hits: 2}}

forces:
  dalek patrol:
    tags: [group, monster]
    icon: robot
    models: {dalek: 1, ogron: 1}
    text: Alien Monsters. One gives the orders and one carries things.
  cybermen:
    tags: [group, monster]
    icon: robot
    models: {cyberman: 3}
    text: Alien Monsters. They do not hurry and they do not stop.
  sontarans:
    tags: [group, monster]
    icon: alien
    models: {sontaran: 4}
    text: Alien Monsters. They are having a wonderful time.
  gangsters:
    tags: [group, monster]
    icon: gun
    models: {human: 5}
    text: Human Monsters. They were halfway through a bank job.
  redcoats:
    tags: [group, hero]
    icon: soldier
    models: {human: 5}
    text: Human Heroes. They take this for Spain.
  desert patrol:
    tags: [group, hero]
    icon: tank
    models: {armoured car: 1, human: 2}
    text: Human Heroes. They are lost and low on petrol.

decks:
  groups: {forces: group}

# Swap in whatever figures you own, and kitgen tells you if the groups are still fair.
require:
  - each: group
    that: sum(DEF * Hits) between 15 and 16
  - count(monster) = 4
  - count(hero) = 2

prerolls:
  the deal: {deck: groups, to: square, secret: true} # only in the umpire's edition
  wanderings:
    text: Each column follows the group that began in that square.
    table: wandering
    turns: 1-12
    for: square

ends:
  when:
    - Borusa is defeated.
    - Both Time Lords are dead or captive.

victory:
  all: The Time Lord whose party defeats Borusa wins.
  draw: If Borusa triumphs, you both lose.

aftermath: |
  If the Doctor wins, he is made Lord President in Borusa's place. If Borusa wins, the Doctor is forced to regenerate
  and is exiled to Earth. If the Master wins, he keeps the board.

  ### About this adaptation
  The table's size, the places of the tower, tunnels and wastes, the order of the turn, the roll for an alliance and
  the Master's victory are ours. So are the D6 for the Yeti, the choice of humans, and the Dalek's and Ogron's shares of their 16.
