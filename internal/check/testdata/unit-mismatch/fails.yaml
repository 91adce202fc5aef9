title: The Wall
briefing: The wall stands 30 cm (6") from the gate. # want: unit-mismatch
