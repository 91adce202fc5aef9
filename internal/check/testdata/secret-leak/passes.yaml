title: Sealed Lips
sides: [raiders, farmers]
rules:
  Ambush: {secret: farmers, text: You wait in the barn.}
  Signal: {secret: true, text: "A whistle springs the [[ambush]]."}
