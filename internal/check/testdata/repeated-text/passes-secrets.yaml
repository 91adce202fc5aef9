title: The Same Orders for Both
sides: [red, blue]
rules:
  Red orders: {secret: red, text: Take the mill before the enemy learns that you have any interest in it.}
  Blue orders: {secret: blue, text: Take the mill before the enemy learns that you have any interest in it.}
