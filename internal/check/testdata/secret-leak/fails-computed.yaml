title: Computed from a Secret
sides: [raiders, farmers]
values:
  guards: {value: 4, secret: true}
briefing: There are {{guards + 1}} of them. # want: secret-leak
rules:
  Ambush: {secret: farmers, text: You wait in the barn.}
  Scouts: {secret: raiders, text: "You expect an [[ambush]]."} # want: secret-leak
tables:
  traps: {secret: true, roll: D2, results: [Pit, Snare]}
  search:
    roll: D2
    results:
      1: Nothing.
      2: {text: A click., then: traps} # want: secret-leak
