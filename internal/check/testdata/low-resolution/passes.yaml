title: The Keep
briefing: "![The keep](banner.png)"
