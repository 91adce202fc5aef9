title: A Tight Fit
map:
  size: 20" x 20"
  markers:
    mines:
      place: 13 # want: placement-undecided
      where: at least 7.4" apart
