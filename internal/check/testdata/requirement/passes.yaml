title: Even Groups
profiles:
  trooper: {points: 5, stats: {DEF: 3, Hits: 1}}
forces:
  patrol: {tags: [group], models: {trooper: 5}}
  guard: {models: {trooper: 2}}
require:
  - each: group
    that: sum(DEF * Hits) between 15 and 16 and count(trooper) = 5
  - count(trooper) = 7
  - sum(points, guard) <= 10
