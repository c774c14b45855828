# Mistakes that several exercises share. docs/checks.md explains the format.
- id: own-generator
  in: [stochastic, mini-batch, epochs]
  edit: {"(Random random) {": "(Random random) { random = new Random();"}
  says: Your batches are fair, but the same seed does not give them again. Their randomness comes from somewhere other than the generator passed in.
- id: own-seed
  in: [stochastic, mini-batch, epochs]
  edit: {"@Override": "Random own = new Random(42); @Override", "(Random random) {": "(Random random) { random = own;"}
  says: Your batches look random, but are the same whatever generator is passed in. A seed of your own makes every run alike.
- id: one-random-row
  in: [full-batch=rows, mini-batch=deck.length, epochs=order.size()]
  lacks: true
  bodies: ["return new int[] {random.nextInt($)};"]
  says: You return one row, drawn at random. That is the batching of `stochastic`.
- id: every-row
  in: [stochastic=rows, mini-batch=deck.length, epochs=order.size()]
  lacks: true
  bodies: ["return java.util.stream.IntStream.range(0, $).toArray();"]
  says: You return every row in every batch. That is the batching of `full-batch`.
