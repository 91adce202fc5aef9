title: Game Night
briefing: Roll well 🎲 # want: missing-glyph
