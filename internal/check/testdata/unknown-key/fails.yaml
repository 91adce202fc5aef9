title: The Ford
breifing: Hold the crossing until dusk. # want: unknown-key
