title: A variant's own lines
variants:
  long:
    allow: cut-text
    briefing: Hold the bridge. #reword this
  big:
    players: 4 #two a side
