title: Even Groups
profiles:
  trooper: {stats: {DEF: 3, Hits: 1}}
forces:
  patrol: {tags: [group], models: {trooper: 4}}
require:
  - each: group
    that: sum(DEF * Hits) between 15 and 16 # want: requirement
