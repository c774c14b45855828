- id: last-row-dropped
  in: [full-batch]
  edit: {"range(0, rows)": "range(0, rows - 1)"}
  says: Your batch lacks the last row. Look at where your range ends.
- id: counted-from-one
  in: [full-batch]
  edit: {"range(0, rows)": "rangeClosed(1, rows)"}
  says: Your indices run from 1 to N. Rows are numbered from 0.
- id: one-too-many
  in: [full-batch]
  edit: {"range(0, rows)": "rangeClosed(0, rows)"}
  says: Your batch includes the index N, which is one past the last row.
- id: never-filled
  in: [full-batch]
  edit: {"IntStream.range(0, rows).toArray()": "new int[rows]"}
  says: Your batch is row 0, N times over. A new array holds zeros until it is filled.
- id: array-reused
  in: [full-batch]
  edit: {"@Override": "int[] all; @Override", "return IntStream": "return all = all != null ? all : IntStream"}
  says: You hand out the same array every time, so a caller who changes one batch changes them all.

- id: last-row-never-drawn
  in: [stochastic]
  edit: {"nextInt(rows)": "nextInt(rows - 1)"}
  says: The last row is never drawn. The bound of nextInt is already left out.
- id: first-row-never-drawn
  in: [stochastic]
  edit: {"nextInt(rows)": "nextInt(1, rows)"}
  says: Row 0 is never drawn. Rows are numbered from 0.
- id: counted-from-one
  in: [stochastic]
  edit: {"nextInt(rows)": "nextInt(rows) + 1"}
  says: You draw from 1 to N. Rows are numbered from 0.
- id: negative-rows
  in: [stochastic]
  edit: {"nextInt(rows)": "nextInt() % rows"}
  says: Some of your indices are negative. In Java, the remainder of a negative number is negative.
- id: ends-half-as-likely
  in: [stochastic]
  edit: {"random.nextInt(rows)": "(int) Math.round(random.nextDouble() * (rows - 1))"}
  says: You reach every row, but not equally often. Rounding a random fraction, for one, gives the two ends half the chance.
- id: always-row-zero
  in: [stochastic]
  edit: {"random.nextInt(rows)": "(int) random.nextDouble() * rows"}
  says: You always draw row 0. That is what comes of casting a fraction to int before it is scaled.
- id: in-turn
  in: [stochastic]
  edit: {"@Override": "int next; @Override", "random.nextInt(rows)": "next++ % rows"}
  says: You take the rows in a fixed order, whatever the generator says. Each should be picked at random.
- id: own-generator
  in: &samplers [stochastic, mini-batch, epochs]
  edit: {"(Random random) {": "(Random random) { random = new Random();"}
  says: Your batches are fair, but the same seed does not give them again. Their randomness comes from somewhere other than the generator passed in.
- id: own-seed
  in: *samplers
  edit: {"@Override": "Random own = new Random(42); @Override", "(Random random) {": "(Random random) { random = own;"}
  says: Your batches look random, but are the same whatever generator is passed in. A seed of your own makes every run alike.
- id: array-reused
  in: [stochastic]
  edit: {"@Override": "int[] one = {0}; @Override", "return new int[] {random.nextInt(rows)};": "one[0] = random.nextInt(rows); return one;"}
  says: You hand out the same array every time, so a new draw overwrites a batch that the caller still holds.

- id: with-replacement
  in: [mini-batch]
  bodies: ["return random.ints(batchSize, 0, deck.length).toArray();"]
  says: A row can appear twice in one of your batches. Independent draws do that; a batch needs distinct rows.
- id: card-copied
  in: [mini-batch]
  edit: {"deck[pick] = deck[place];": ""}
  says: Your batches come to repeat a few rows, and the others vanish. A card is being copied over another where the two should change places.
- id: last-row-never-drawn
  in: [mini-batch]
  edit: {"deck.length - place)": "Math.max(1, deck.length - place - 1))"}
  says: The last row is never drawn. The bound of nextInt is already left out.
- id: biased-deal
  in: [mini-batch]
  edit: {"place + random.nextInt(deck.length - place)": "random.nextInt(deck.length)"}
  says: Your batches are valid, but some sets of rows come up more often than others. Swapping with any card, dealt ones included, is the usual cause.
- id: never-stays
  in: [mini-batch]
  edit: {"place + random.nextInt(deck.length - place)": "place + 1 == deck.length ? place : place + 1 + random.nextInt(deck.length - place - 1)"}
  like: biased-deal
- id: contiguous
  in: [mini-batch]
  bodies: ["int first = random.nextInt(deck.length - batchSize + 1); return Arrays.copyOfRange(deck, first, first + batchSize);"]
  says: Your batches are always runs of neighbouring rows. Any set of B rows should be possible.
- id: one-too-many
  in: [mini-batch]
  edit: {"place < batchSize": "place < Math.min(deck.length, batchSize + 1)", "copyOf(deck, batchSize)": "copyOf(deck, Math.min(deck.length, batchSize + 1))"}
  says: Your batches have B + 1 rows. Counting from j to j + B includes both ends.
- id: whole-deck
  in: [mini-batch]
  edit: {"Arrays.copyOf(deck, batchSize)": "deck.clone()"}
  says: You return all the rows. Only B of them are the batch.
- id: never-shuffled
  in: [mini-batch]
  edit: {"place < batchSize": "place < 0"}
  says: Your batch is always the first B rows. It should be drawn at random, afresh on every call.
- id: epochs-rule
  in: [mini-batch]
  from: epochs
  says: This is the rule of `epochs`, which uses every row once before any comes again. Here each batch is drawn afresh from all the rows.

- id: mini-batch-rule
  in: [epochs]
  from: mini-batch
  says: This is the rule of `mini-batch`, which draws each batch afresh. Here every row is used once before any comes again.
- id: remainder-dropped
  in: [epochs]
  edit: {"used = (used + batch.length) % order.size();": "used += batchSize; if (used + batchSize > order.size()) used = 0;"}
  says: You drop the rows left over at the end of a pass, as PyTorch's drop_last does. Here they make a short last batch.
- id: empty-batch
  in: [epochs]
  edit: {"used = (used + batch.length) % order.size();": "used = batch.length < batchSize ? 0 : used + batchSize;"}
  says: When the rows divide evenly, each of your passes ends with an empty batch. A pass is over as soon as no rows are left.
- id: wraps-around
  in: [epochs]
  edit: {"Math.min(batchSize, order.size() - used)": "batchSize", "get(used + i)": "get((used + i) % order.size())", "used = (used + batch.length) % order.size();": "used = used + batchSize >= order.size() ? 0 : used + batchSize;"}
  says: You fill the last batch up with rows that this pass has already used. It should simply be short.
- id: shuffled-once
  in: [epochs]
  edit: {"@Override": "boolean done; @Override", "if (used == 0) {": "if (!done) { done = true;"}
  says: Every pass of yours repeats the first one's order. Each needs a new shuffle.
- id: never-shuffled
  in: [epochs]
  edit: {"Collections.shuffle(order, random);": ""}
  says: Your passes take the rows in their stored order. Each needs a shuffle.
- id: first-pass-unshuffled
  in: [epochs]
  edit: {"if (used == 0) { Collections.shuffle(order, random); }": "", "return batch;": "if (used == 0) Collections.shuffle(order, random); return batch;"}
  says: Your first pass is in the stored order. The shuffle belongs at the start of a pass, not at the end.
- id: shuffled-every-batch
  in: [epochs]
  edit: {"used == 0": "true"}
  says: Your batch sizes are right, but a pass repeats some rows and misses others, as it does when the order is shuffled in the middle of one.
- id: biased-shuffle
  in: [epochs]
  edit: {"Collections.shuffle(order, random);": "for (int i = 0; i < order.size(); i++) Collections.swap(order, i, random.nextInt(order.size()));"}
  says: Your passes are whole, but some orders come up more often than others. A fair shuffle fills each place from the rows not yet placed, the one already there included.
- id: cyclic-shuffle
  in: [epochs]
  edit: {"Collections.shuffle(order, random);": "for (int i = order.size() - 1; i > 0; i--) Collections.swap(order, i, random.nextInt(i));"}
  like: biased-shuffle
