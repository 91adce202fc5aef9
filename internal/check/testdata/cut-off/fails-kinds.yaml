# says: parts red and blue from Idol, at D3
title: The Island and the Vault
sides:
  red: {edge: south}
  blue: {edge: north}
maps:
  shore:
    hexes: 7 x 5
    zones:
      red: on own edge
      blue: on own edge
    terrain:
      moat: {traits: [impassable], where: exactly 1 from D3} # want: cut-off
    markers:
      idol: D3
  vault: {size: 1' x 1'} # want: cut-off
passages:
  chute: {from: vault, to: A1 on shore, one-way: true}
