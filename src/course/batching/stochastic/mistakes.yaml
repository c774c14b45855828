- shared: [own-generator, own-seed, every-row=rows]
- id: last-row-never-drawn
  edit: {"nextInt(rows)": "nextInt(rows - 1)"}
  says: The last row is never drawn. The bound of nextInt is already left out.
- id: first-row-never-drawn
  edit: {"nextInt(rows)": "nextInt(1, rows)"}
  says: Row 0 is never drawn. Rows are numbered from 0.
- id: counted-from-one
  edit: {"nextInt(rows)": "nextInt(rows) + 1"}
  says: You draw from 1 to N. Rows are numbered from 0.
- id: negative-rows
  edit: {"nextInt(rows)": "nextInt() % rows"}
  says: Some of your indices are negative. In Java, the remainder of a negative number is negative.
- id: ends-half-as-likely
  edit: {"random.nextInt(rows)": "(int) Math.round(random.nextDouble() * (rows - 1))"}
  says: You reach every row, but not equally often. Rounding a random fraction, for one, gives the two ends half the chance.
- id: always-row-zero
  lacks: true
  edit: {"random.nextInt(rows)": "(int) random.nextDouble() * rows"}
  says: You always draw row 0. That is what comes of casting a fraction to int before it is scaled.
- id: in-turn
  lacks: true
  edit: {"@Override": "int next; @Override", "random.nextInt(rows)": "next++ % rows"}
  says: You take the rows in a fixed order, whatever the generator says. Each should be picked at random.
- id: array-reused
  edit: {"@Override": "int[] one = {0}; @Override", "return new int[] {random.nextInt(rows)};": "one[0] = random.nextInt(rows); return one;"}
  says: You hand out the same array every time, so a new draw overwrites a batch that the caller still holds.
