title: The Wall
briefing: The wall stands 30 cm (12") from the gate. Move 6" (3" in mud), on 25 mm bases (6" apart).
