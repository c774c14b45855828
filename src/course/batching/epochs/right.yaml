- id: drawn-from-what-is-left
  edit: {"@Override": "private final List<Integer> left = new ArrayList<>(); @Override"}
  bodies:
    - if (left.isEmpty()) left.addAll(order);
      int[] batch = new int[Math.min(batchSize, left.size())];
      for (int i = 0; i < batch.length; i++) batch[i] = left.remove(random.nextInt(left.size()));
      return batch;
- id: fisher-yates
  edit: {"Collections.shuffle(order, random);": "for (int i = 1; i < order.size(); i++) Collections.swap(order, i, random.nextInt(i + 1));"}
