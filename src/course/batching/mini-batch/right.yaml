- id: rejection
  bodies: ["return random.ints(0, deck.length).distinct().limit(batchSize).toArray();"]
- id: floyd
  bodies:
    - var chosen = new java.util.TreeSet<Integer>();
      for (int top = deck.length - batchSize; top < deck.length; top++) if (!chosen.add(random.nextInt(top + 1))) chosen.add(top);
      return chosen.stream().mapToInt(Integer::intValue).toArray();
