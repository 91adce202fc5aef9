# says: no point of its shape is `in the north half`
title: One Slip
map:
  size: 4' x 4'
  areas:
    yard: {rect: [[0, 0], [12, 6]], where: [in the north half, outside the east edge]} # want: empty-area
    beside: within 3" of the yard
  markers:
    carts: {place: 2, where: in the yard}
