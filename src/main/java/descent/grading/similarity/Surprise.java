package descent.grading.similarity;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * How unlikely it is that two authors who worked apart share what they do, as minus the logarithm
 * of a rough chance. It ranks and selects, and is no probability to quote.
 */
final class Surprise {
  /** Before any class is seen, each token of a statement and each word of a comment adds this. */
  private static final double PER_TOKEN = 0.1;

  private static final double PER_WORD = 0.6;
  private static final double PER_PLACED_COMMENT = 2;
  private static final int MOST_PLACED_COMMENTS = 4;
  private static final double OF_AN_IDIOM = 0.5;
  private static final double OF_A_SLIP = 1;
  private static final double MOST_FOR_A_STATEMENT = 6;

  /** A comment of so few words is a label, on which two people easily agree. */
  private static final int WORDS_OF_A_LABEL = 4;

  private static final int MOST_WORDS = 8;

  /** What is expected before the class is seen weighs as much as this many students. */
  private static final double PRIOR_STUDENTS = 2;

  /** One choice of method brings several statements with it, so they are not separate evidence. */
  private static final double OF_FURTHER_STATEMENTS = 0.7;

  private static final double FOR_AN_ADDED_STATEMENT = 0.1;

  /** Less than any pair needs to be shown, so that the code of one file is never enough. */
  private static final double MOST_FOR_A_FILES_CODE = 7;

  /** A larger class can show code to be rarer: by this much more than one in all of them. */
  private static final double BEYOND_THE_CLASS = 3.5;

  private final Set<Trait> idioms;
  private final BitSet witnesses;
  private final Set<Trait> counted = new HashSet<>();

  /** Is for one pair. {@code witnesses} are the authors from whom it learns what is common. */
  Surprise(Set<Trait> idioms, BitSet witnesses) {
    this.idioms = idioms;
    this.witnesses = witnesses;
  }

  /** A habit that the two have shown in an earlier file does not count again. */
  double at(Overlap overlap) {
    double code = 0;
    double rarest = 0;
    double rest = 0;
    for (Census.Entry entry : overlap.shared()) {
      Trait trait = entry.trait();
      if (!(overlap.isAlike() || standsAlone(trait)) || !counted.add(trait)) {
        continue;
      }
      double surprise = at(entry, overlap.census());
      if (trait.kind() == Trait.Kind.STATEMENT) {
        code += surprise;
        rarest = Math.max(rarest, surprise);
      } else {
        rest += standsAlone(trait) ? surprise : surprise / 2;
      }
    }
    if (overlap.isAlike()) {
      code = rarest + OF_FURTHER_STATEMENTS * (code - rarest);
      code = Math.min(code, asAWhole(overlap)) - against(overlap);
    }
    return Math.max(0, code) + rest;
  }

  private double at(Census.Entry entry, Census census) {
    double expected = PRIOR_STUDENTS * Math.exp(-unseen(entry.trait()));
    int with = Census.among(entry.authors(), witnesses);
    int all = Census.among(census.begun(), witnesses);
    return Math.log((all + PRIOR_STUDENTS) / (with + expected));
  }

  /** Code that a witness has too is no rarer than that, however many statements it takes. */
  private double asAWhole(Overlap overlap) {
    int with = Census.among(overlap.withAllTheCode(), witnesses);
    int all = Census.among(overlap.census().begun(), witnesses);
    return with == 0
        ? Math.max(MOST_FOR_A_FILES_CODE, Math.log(all + 1.0) + BEYOND_THE_CLASS)
        : Math.log((all + 1.0) / with) + 1;
  }

  /** A copy may add to its source, but has little reason to lack what is peculiar to it. */
  private double against(Overlap overlap) {
    return Math.min(
        lacking(overlap.onlyFirst(), overlap.census())
            + FOR_AN_ADDED_STATEMENT * overlap.onlySecond().size(),
        lacking(overlap.onlySecond(), overlap.census())
            + FOR_AN_ADDED_STATEMENT * overlap.onlyFirst().size());
  }

  private double lacking(List<Census.Entry> entries, Census census) {
    double sum = 0;
    for (Census.Entry entry : entries) {
      sum += 1 + at(entry, census) / 2;
    }
    return sum;
  }

  private double unseen(Trait trait) {
    return switch (trait.kind()) {
      case STATEMENT ->
          idioms.contains(trait)
              ? OF_AN_IDIOM
              : Math.min(MOST_FOR_A_STATEMENT, PER_TOKEN * trait.size());
      case COMMENT ->
          1 + PER_WORD * Math.min(MOST_WORDS, Math.max(0, trait.size() - WORDS_OF_A_LABEL));
      case SLIP -> OF_A_SLIP;
      case WORDING -> PER_PLACED_COMMENT * Math.min(MOST_PLACED_COMMENTS, trait.size());
    };
  }

  /** Says whether a trait counts even where the code differs. */
  private static boolean standsAlone(Trait trait) {
    return trait.kind() == Trait.Kind.COMMENT
        ? trait.size() > WORDS_OF_A_LABEL
        : trait.kind() != Trait.Kind.STATEMENT;
  }
}
