# The words of the pages to keep. A scenario's `words` replaces any entry by its key.
# {name} is filled in. Where a text has two forms, `one | several`, the number {n} picks one.

# Plain words. Changing one changes it in all the other entries too.
turn: turn | turns
turn-initial: T

# Lists
list-and: "{first} and {last}"
list-or: "{first} or {last}"
the-turn: The turn
length-between: "{from} to {to} turns"
length-exact: "{n} turn | {n} turns"
in-turn: Turn {n}
victory: Victory
