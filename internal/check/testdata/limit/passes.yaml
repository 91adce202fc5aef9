title: A Bucket of Dice
briefing: Expect ten hits or more {{odds(30D6 -> count(5+) >= 10)}} of the time.
