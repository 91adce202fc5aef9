# Pure black on white, with no filled bands and no greys.
extends: classic

sizes:
  title: 27

style:
  bands: false
  monochrome: true

colours:
  ink: black
  accent: black
  soft: black
  wash: white
  hair: black
  band: black
  secret: black
  sides: [black]
  markers: [black]

map:
  ground: white
  grid: black
  area: black

terrain:
  woods: black
  hill: black
  building: black
  ruins: black
  water: black
  river: black
  road: black
  wall: black
  rough: black
  bridge: black
  ford: black
  mountains: black
  other: black
