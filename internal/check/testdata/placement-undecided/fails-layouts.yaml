# says: asks for 4 different layouts
title: One Way Only
map:
  size: 20" x 20"
  markers:
    mine: {place: 1, where: at least 10" from any edge}
prerolls:
  set-ups: {layout: mine, count: 4} # want: placement-undecided
