title: Short Refrains Are Fine
setup:
  - Roll off. The winner places a hill.
  - Roll off. The winner deploys first.
