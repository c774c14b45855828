package descent.grading.similarity;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * What two answers to one exercise have in common, and the statements that only one has.
 *
 * @param share how much of the shorter answer's code is in the other, by its tokens
 */
record Overlap(
    Census census,
    List<Census.Entry> shared,
    List<Census.Entry> onlyFirst,
    List<Census.Entry> onlySecond,
    double share) {
  private static final double ALIKE = 0.6;

  static Overlap of(Census census, int first, int second) {
    List<Census.Entry> shared = new ArrayList<>();
    List<Census.Entry> onlyFirst = new ArrayList<>();
    List<Census.Entry> onlySecond = new ArrayList<>();
    for (Census.Entry entry : census.of(first)) {
      if (entry.authors().get(second)) {
        shared.add(entry);
      } else if (isCode(entry)) {
        onlyFirst.add(entry);
      }
    }
    for (Census.Entry entry : census.of(second)) {
      if (isCode(entry) && !entry.authors().get(first)) {
        onlySecond.add(entry);
      }
    }
    double common = tokens(shared);
    double shorter = common + Math.min(tokens(onlyFirst), tokens(onlySecond));
    return new Overlap(census, shared, onlyFirst, onlySecond, common / Math.max(1, shorter));
  }

  /** Any two answers share a line or two, so code counts only where most of it matches. */
  boolean isAlike() {
    return share >= ALIKE;
  }

  List<Census.Entry> shared(Trait.Kind kind) {
    return shared.stream().filter(entry -> entry.trait().kind() == kind).toList();
  }

  /** Returns the authors who have every one of the shared statements. */
  BitSet withAllTheCode() {
    BitSet authors = (BitSet) census.begun().clone();
    for (Census.Entry entry : shared) {
      if (isCode(entry)) {
        authors.and(entry.authors());
      }
    }
    return authors;
  }

  private static boolean isCode(Census.Entry entry) {
    return entry.trait().kind() == Trait.Kind.STATEMENT;
  }

  private static int tokens(List<Census.Entry> entries) {
    int tokens = 0;
    for (Census.Entry entry : entries) {
      tokens += isCode(entry) ? entry.trait().size() : 0;
    }
    return tokens;
  }
}
