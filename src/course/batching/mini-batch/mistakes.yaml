- id: with-replacement
  bodies: ["return random.ints(batchSize, 0, deck.length).toArray();"]
  says: A row can appear twice in one of your batches. Independent draws do that; a batch needs distinct rows.
- id: card-copied
  edit: {"deck[pick] = deck[place];": ""}
  says: Your batches come to repeat a few rows, and the others vanish. A card is being copied over another where the two should change places.
- id: last-row-never-drawn
  edit: {"deck.length - place)": "Math.max(1, deck.length - place - 1))"}
  says: The last row is never drawn. The bound of nextInt is already left out.
- id: biased-deal
  edit: {"place + random.nextInt(deck.length - place)": "random.nextInt(deck.length)"}
  says: Your batches are valid, but some sets of rows come up more often than others. Swapping with any card, dealt ones included, is the usual cause.
- id: never-stays
  edit: {"place + random.nextInt(deck.length - place)": "place + 1 == deck.length ? place : place + 1 + random.nextInt(deck.length - place - 1)"}
  like: biased-deal
- id: contiguous
  bodies: ["int first = random.nextInt(deck.length - batchSize + 1); return Arrays.copyOfRange(deck, first, first + batchSize);"]
  says: Your batches are always runs of neighbouring rows. Any set of B rows should be possible.
- id: one-too-many
  edit: {"place < batchSize": "place < Math.min(deck.length, batchSize + 1)", "copyOf(deck, batchSize)": "copyOf(deck, Math.min(deck.length, batchSize + 1))"}
  says: Your batches have B + 1 rows. Counting from j to j + B includes both ends.
- id: whole-deck
  edit: {"Arrays.copyOf(deck, batchSize)": "deck.clone()"}
  says: You return all the rows. Only B of them are the batch.
- id: never-shuffled
  lacks: true
  edit: {"place < batchSize": "place < 0"}
  says: Your batch is always the first B rows. It should be drawn at random, afresh on every call.
- id: epochs-rule
  lacks: true
  from: epochs
  says: This is the rule of `epochs`, which uses every row once before any comes again. Here each batch is drawn afresh from all the rows.
- id: too-few-swaps
  edit: {"place < batchSize": "place * place < batchSize"}
  says: Only the first places of your batch are drawn at random, so some sets of rows never come first.
- shared: [own-generator, own-seed, one-random-row=deck.length, every-row=deck.length]
