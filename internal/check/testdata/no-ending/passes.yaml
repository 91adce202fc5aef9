title: A Turn Card and No More
turn:
  Fight: Everyone fights.
