title: The Keep
briefing: "![The keep](thumbnail.png)" # want: low-resolution
