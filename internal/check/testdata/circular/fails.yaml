title: Round and Round
turn:
  Move: {after: Fight, text: Move.} # want: circular
  Fight: {after: Move, text: Fight.}
