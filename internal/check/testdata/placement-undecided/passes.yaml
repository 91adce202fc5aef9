title: A Tight Fit
map:
  size: 20" x 20"
  markers:
    mines:
      place: 13
      where: at least 7.4" apart
      if-no-room: Leave the rest in the box.
