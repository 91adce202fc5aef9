title: Range Bands
rulers: {range: 6"}
briefing: Shoot at range 2 (12"), or throw at range 1 (18"). # want: unit-mismatch
