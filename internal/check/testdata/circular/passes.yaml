title: One Thing After Another
values:
  reach: "{{spacing}}"
  spacing: 6"
turn:
  Fight: {after: Move, text: "Strike within {{reach}}."}
  Move: Move.
