title: A misspelt key is not missing too
tables:
  weather:
    rol: D2 # want: unknown-key
    results: [Rain, Sun]
prerolls:
  skies: {tabel: weather} # want: unknown-key
cutouts:
  blast: {circel: 3"} # want: unknown-key
