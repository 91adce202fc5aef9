title: Two Chances at the Chest
tables:
  chest:
    roll-each: D6
    results:
      - {needs: 4+, text: A sword.}
      - {needs: 5+, text: A gem.}
