- id: even-spread
  edit: {"Math.sqrt(meanSquare) * random.nextGaussian()": "Math.sqrt(3 * meanSquare) * (2 * random.nextDouble() - 1)"}
- id: coin-tosses
  edit: {"random.nextGaussian()": "(random.nextBoolean() ? 1 : -1)"}
