title: Fortress Assault
subtitle: Three tables, four big guns and something with tentacles
credit: An unofficial adaptation of the fan scenario “Assault on Fortress T’BomFee”, whose author is not known to us.
game: "Star Wars: Legion"
players: 2-8
duration: 4 hours
print: {theme: modern}
words: {turn: round}

rulers:
  range: 6"

values:
  charges: 2
  near miss: 12"
  wide miss: 24"

briefing: |
  The Rebels need three bridges, and the guns of Fortress T'BomFee have the range of every one. So before dawn
  gliders will put down on the fortress roof, full of volunteers with shaped charges. Below them the garrison is
  waiting for permission to fire, and something in the cellar is waiting to be fed.

sides:
  rebels: {edge: south, colour: orange}
  empire: {edge: north, colour: navy}

maps:
  bridges:
    size: 6' x 4'
    zones:
      rebels: within range 3 of own edge
      empire: within range 3 of own edge
    terrain:
      canal: {kind: river, line: [[0, 24], [72, 24]], width: 5, traits: [impassable]}
      west bridge: {kind: bridge, rect: {at: [14, 24], size: 5 x 9}, traits: [crossing]}
      great bridge: {kind: bridge, rect: {at: centre, size: 5 x 9}, traits: [crossing]}
      east bridge: {kind: bridge, opposite: west bridge, traits: [crossing]}
      village: {kind: ruins, rect: {at: [24, 35], size: 10 x 6}}
      mill: {kind: ruins, opposite: village}
      orchard: {kind: woods, circle: {at: [50, 35], radius: 4}}
      spinney: {kind: woods, opposite: orchard}
    markers:
      # Everyone reads the rule, but only the Empire's edition shows where these are.
      targets:
        side: empire
        hidden: true
        icon: target
        at: [[14, 24], [36, 24], [58, 24], [14, 16], [36, 16], [58, 16], [22, 13], [48, 13], [6, 8], [66, 8]]
  fortress:
    size: 4' x 3'
    zones:
      glider landings: {side: rebels, where: anywhere}
    markers:
      turret: {icon: turret, size: 60 mm, at: [[8, 12], [18, 22], [30, 22], [40, 12]]}
      flak: {name: Anti-aircraft gun, icon: cannon, at: [[8, 29], [40, 29]]}
      hatch: {icon: hatch, at: [24, 8]}
  chambers:
    size: 4' x 3'
    zones:
      garrison: {side: empire, where: anywhere}
    terrain:
      gun room 1: {kind: building, rect: {at: [6, 7], size: 8 x 8}}
      gun room 2: {kind: building, rect: {at: [17, 17], size: 8 x 8}}
      gun room 3: {kind: building, rect: {at: [31, 17], size: 8 x 8}}
      gun room 4: {kind: building, rect: {at: [42, 7], size: 8 x 8}}
    markers:
      respawn points: {side: empire, icon: respawn, at: [[8, 34], [24, 34], [40, 34]]}
      stairs: {at: [24, 4]}
      manned guns:
        side: empire
        hidden: true
        icon: soldier
        at: [centre of gun room 1, centre of gun room 2, centre of gun room 4]
      lair: {side: empire, hidden: true, icon: monster, at: [43, 26]}

passages:
  breach 1: {from: turret 1, to: gun room 1, side: rebels}
  breach 2: {from: turret 2, to: gun room 2, side: rebels}
  breach 3: {from: turret 3, to: gun room 3, side: rebels}
  breach 4: {from: turret 4, to: gun room 4, side: rebels}
  sally port: {from: stairs, to: hatch, side: empire}

require:
  - count(targets) = 10

setup:
  - Each side shares its players between the tables. Vehicles go on the Bridges.
  - The Empire secretly plots its [[targets]], [[manned guns]] and [[lair]], or takes those in its own edition, and notes which unit is at each gun.
  - Deploy on the Bridges and in the Chambers. Keep the Chambers out of the Rebels' sight if you can.
  - Roll on [[delay]] for each glider, and land those that are on time.

bring:
  - Gliders
  - A giant tentacled monster

turn:
  Command: Play command cards and issue orders, for each table separately.
  Activation: Activate units as usual. Gunners may try the [[big guns]], and Rebels may try [[breaching]].
  Monster: If it is loose, the [[tentacles|monster]] moves and attacks.
  Respawn: Destroyed units [[respawning|come back]], and late gliders land.
  End: Clear tokens as usual, and mark the score.

rules:
  Respawning: |
    A destroyed unit returns at full strength, but a named character has only one life. Pick any table that is open
    to you, and change as often as you like.

    | Table | Rebels | Empire |
    |---|---|---|
    | Bridges | Own long edge, or by glider | Own long edge |
    | Fortress | By glider | Only by walking up from the Chambers |
    | Chambers | Only through a breach | At a respawn point |
  Gliders: >
    A glider carries one infantry unit. Its pilot names a point on the Bridges or the Fortress, and rolls on
    [[landing]]. Over the Fortress it must first survive [[anti-aircraft fire]]. If it would scatter off the table, it
    stops at the edge. To respawn by glider, roll on [[reserves]].
  Manning the guns: >
    The Empire mans {{count(manned_guns)}} of its {{count(turret)}} guns at the start, and any unit in a gun room may
    take over later. A gun with nobody in its room cannot fire. The gunners cannot see out: they shoot only at the
    {{count(targets)}} plotted targets.
  Shaped charges: >
    Each Rebel squad carries {{charges}} charges. While touching a turret it may spend one, as its attack, to roll on
    [[breaching]]. A breach silences that gun for good, and opens the way to the gun room of the same number.
  Tentacles: >
    The Empire may open the lair at any time. From then on the monster moves at speed 3 towards the nearest living
    thing, on either side, and gives it a [[mauling]]. It cannot be hurt. Its kills score like any others.

dice:
  red: {hit: 5, crit: 1, surge: 1, blank: 1}
  black: {hit: 3, crit: 1, surge: 1, blank: 3}
  white: {block: 1, surge: 1, blank: 4}

tables:
  delay:
    text: Roll for each glider before the game.
    roll: black
    results:
      hit, crit or surge: On time.
      blank: Late. From round 1, roll on [[reserves]].
  landing:
    roll: black
    results:
      surge or crit: On the very spot.
      hit: It scatters {{near miss}}, the way that the die points.
      blank: It scatters {{wide miss}}, and your opponent places it.
  reserves:
    phase: Respawn
    text: A unit that is kept waiting may give up its seat, and walk on at its edge of the Bridges.
    roll: black
    results:
      surge or crit: {text: It lands now., then: landing}
      hit: Delayed. It lands next round.
      blank: Distant. Roll again next round.
  anti-aircraft fire:
    text: Roll once for each glider bound for the Fortress, unless Rebels are touching both anti-aircraft guns.
    roll: 2 black -> count(hit, crit)
    results:
      0: Unscathed.
      1: Holed. The unit loses one trooper.
      2: Shot down. The unit is destroyed.
  big guns:
    phase: Activation
    text: As its attack, a unit in a gun room names a target and rolls this in place of any roll to hit.
    roll: white
    results:
      blank: Nothing. No orders, or a dud shell.
      block or surge: Fire! All under the [[blast]], centred on the target, is destroyed. Leave a [[crater]].
  breaching:
    phase: Activation
    roll: 2 red -> count(hit, crit)
    results:
      0-1: The armour holds.
      2: Breached!
    also:
      count(surge, crit) = 1: One defender in the gun room dies.
      count(surge, crit) = 2: Two defenders die.
  mauling:
    phase: Monster
    text: The victim defends as usual.
    roll: 3 red -> count(hit, crit)
    results:
      0: It only slobbers.
      1: One hit.
      2: Two hits.
      3: Three hits.

prerolls:
  landings: {table: landing, count: 18}

cutouts:
  blast: {circle: 5", icon: blast}
  crater: {circle: 30 mm, count: 10, icon: crater}

tracks:
  Score: {range: 0-40, per: side}

ends:
  last-turn: 8

victory:
  all: >
    Score 1 for each enemy unit destroyed, whatever killed it. At the end, score 5 for each bridge on which you have
    more unit leaders than the enemy. The higher score wins.
  rebels: Add 2 for each turret breached.
  empire: Add 2 for each turret still whole.

aftermath: |
  Whoever wins, somebody has to get the monster back into its cell.

  ### About this adaptation
  The tables' sizes and layouts, the number of guns and of those manned, the order of the round, the anti-aircraft
  roll, the scoring and the ending are ours. We count a crit as a hit when breaching.
