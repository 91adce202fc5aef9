# A pack: several scenarios printed as one book.
title: Game Night
subtitle: Nine scenarios, ready for the table
credit: All nine are unofficial adaptations. Each names its original, and says which parts are ours.

introduction: |
  Pick a scenario, hand round its cards, and set the table from its first page. You need the base game's rules and
  some models; the dice can stay in the bag wherever there is a pre-rolled sheet.

  - **Alone, or waiting for the others?** [[goblin-invaders]] fits on a tea tray.
  - **Two players and two warbands?** Squabble over a wizard in [[old-man-with-a-cart]], wake the dead in
    [[ghost-grounds]], run for home in [[retreat]] or fill your pockets in [[treasure]].
  - **No room for scenery?** [[sounds-of-water]] and [[riding-down-the-spear-bearers]] share a hex board and two armies.
  - **The whole club?** [[fortress-assault]] spreads over three tables, and nobody stays dead for long.
  - **Something stranger?** In [[death-zone]], most of the armies belong to nobody.

scenarios:
  - goblin-invaders.yaml
  - old-man-with-a-cart.yaml
  - ghost-grounds.yaml
  - retreat.yaml
  - treasure.yaml
  - sounds-of-water.yaml
  - riding-down-the-spear-bearers.yaml
  - fortress-assault.yaml
  - death-zone.yaml
