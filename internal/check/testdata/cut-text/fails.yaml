title: The Dash
turn:
  Move: Head for objective #2 at once. # want: cut-text
