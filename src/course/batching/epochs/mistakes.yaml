- id: mini-batch-rule
  lacks: true
  from: mini-batch
  says: This is the rule of `mini-batch`, which draws each batch afresh. Here every row is used once before any comes again.
- id: remainder-dropped
  edit: {"used = (used + batch.length) % order.size();": "used += batchSize; if (used + batchSize > order.size()) used = 0;"}
  says: You drop the rows left over at the end of a pass, as PyTorch's drop_last does. Here they make a short last batch.
- id: empty-batch
  edit: {"used = (used + batch.length) % order.size();": "used = batch.length < batchSize ? 0 : used + batchSize;"}
  says: When the rows divide evenly, each of your passes ends with an empty batch. A pass is over as soon as no rows are left.
- id: wraps-around
  edit: {"Math.min(batchSize, order.size() - used)": "batchSize", "get(used + i)": "get((used + i) % order.size())", "used = (used + batch.length) % order.size();": "used = used + batchSize >= order.size() ? 0 : used + batchSize;"}
  says: You fill the last batch up with rows that this pass has already used. It should simply be short.
- id: shuffled-once
  edit: {"@Override": "boolean done; @Override", "if (used == 0) {": "if (!done) { done = true;"}
  says: Every pass of yours repeats the first one's order. Each needs a new shuffle.
- id: never-shuffled
  edit: {"Collections.shuffle(order, random);": ""}
  says: Your passes take the rows in their stored order. Each needs a shuffle.
- id: first-pass-unshuffled
  edit: {"if (used == 0) { Collections.shuffle(order, random); }": "", "return batch;": "if (used == 0) Collections.shuffle(order, random); return batch;"}
  says: Your first pass is in the stored order. The shuffle belongs at the start of a pass, not at the end.
- id: shuffled-every-batch
  edit: {"used == 0": "true"}
  says: Your batch sizes are right, but a pass repeats some rows and misses others, as it does when the order is shuffled in the middle of one.
- id: biased-shuffle
  edit: {"Collections.shuffle(order, random);": "for (int i = 0; i < order.size(); i++) Collections.swap(order, i, random.nextInt(order.size()));"}
  says: Your passes are whole, but some orders come up more often than others. A fair shuffle fills each place from the rows not yet placed, the one already there included.
- id: cyclic-shuffle
  edit: {"Collections.shuffle(order, random);": "for (int i = order.size() - 1; i > 0; i--) Collections.swap(order, i, random.nextInt(i));"}
  like: biased-shuffle
- shared: [own-generator, own-seed, one-random-row=order.size(), every-row=order.size()]
