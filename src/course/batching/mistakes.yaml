# Mistakes that an exercise may take with `shared`. docs/authoring.md explains the format.
- id: own-generator
  edit: {"(Random random) {": "(Random random) { random = new Random();"}
  says: Your batches are fair, but the same seed does not give them again. Their randomness comes from somewhere other than the generator passed in.
- id: own-seed
  edit: {"@Override": "Random own = new Random(42); @Override", "(Random random) {": "(Random random) { random = own;"}
  says: Your batches look random, but are the same whatever generator is passed in. A seed of your own makes every run alike.
- id: one-random-row
  lacks: true
  bodies: ["return new int[] {random.nextInt($)};"]
  says: You return one row, drawn at random. That is the batching of `stochastic`.
- id: every-row
  lacks: true
  bodies: ["return java.util.stream.IntStream.range(0, $).toArray();"]
  says: You return every row in every batch. That is the batching of `full-batch`.
