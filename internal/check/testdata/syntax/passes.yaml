title: The Duel
setup:
  - Note: roll first
turn:
  Fight: "Choose one: strike or parry."
