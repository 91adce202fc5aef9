title: Values
values:
  near: "{{far}}" # want: circular
  far: "{{near}}"
