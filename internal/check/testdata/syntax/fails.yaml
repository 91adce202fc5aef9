title: The Duel
turn:
  Fight: Choose one: strike or parry. # want: syntax
