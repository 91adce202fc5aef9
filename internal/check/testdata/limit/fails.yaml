title: A Great Many Rolls
prerolls:
  stock: {roll: 2D6, count: 50000} # want: limit
