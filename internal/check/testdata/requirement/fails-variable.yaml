title: Enough for Everyone
# says: players is 5
players: 2-6
values: {chests: 8}
require:
  - chests >= 2 * players # want: requirement
