package descent.grading.similarity;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Who wrote what in one exercise. Authors are known by their numbers. */
final class Census {
  /** A trait, and the authors whose answer to this exercise has it. */
  record Entry(Trait trait, BitSet authors) {}

  final String exercise;
  private final BitSet begun = new BitSet();
  private final Map<Trait, Entry> entries = new HashMap<>();
  private final List<Entry[]> answers = new ArrayList<>();

  /** {@code traits} has a set for each author, which is empty if they did not begin. */
  Census(String exercise, List<Set<Trait>> traits) {
    this.exercise = exercise;
    for (Set<Trait> answer : traits) {
      int author = answers.size();
      begun.set(author, !answer.isEmpty());
      for (Trait trait : answer) {
        entries.putIfAbsent(trait, new Entry(trait, new BitSet()));
        entries.get(trait).authors().set(author);
      }
      answers.add(answer.stream().map(entries::get).toArray(Entry[]::new));
    }
  }

  Entry[] of(int author) {
    return answers.get(author);
  }

  BitSet begun() {
    return begun;
  }

  /** Counts the authors who are in both sets. */
  static int among(BitSet some, BitSet others) {
    BitSet both = (BitSet) some.clone();
    both.and(others);
    return both.cardinality();
  }
}
