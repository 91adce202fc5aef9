turn:
  Move: Everyone moves.
