title: A stop that ends nothing
briefing: Each player places a marker 6 in. from the edge and then rolls a die.
aftermath: Each player places a marker 6 in. from the edge and then rolls a die. # want: repeated-text
