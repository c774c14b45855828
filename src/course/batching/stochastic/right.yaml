- id: scaled-fraction
  edit: {"random.nextInt(rows)": "(int) (random.nextDouble() * rows)"}
- id: stream
  bodies: ["return random.ints(1, 0, rows).toArray();"]
