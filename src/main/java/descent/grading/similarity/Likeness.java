package descent.grading.similarity;

import java.util.List;
import java.util.Optional;

/**
 * What a student's files share with another's, beyond what chance explains.
 *
 * @param other empty for the published solutions
 * @param matches the most telling first
 */
public record Likeness(String student, Optional<String> other, List<Match> matches) {
  /**
   * What two answers to one exercise share. The stub is in none of the counts.
   *
   * @param statements those that are the same but for names and layout, or 0 unless most are
   * @param outOf the statements of the answer that has fewer
   * @param unique how many of the matching statements no other student wrote
   * @param othersWithAll how many other students wrote all of them
   * @param wordForWord whether they have added comments, and differ in layout at most
   */
  public record Match(
      String exercise,
      int statements,
      int outOf,
      int unique,
      int othersWithAll,
      int comments,
      boolean wordForWord,
      List<Slip> slips) {}

  /** A slip that both made, as did so many {@code others}. */
  public record Slip(String words, int others) {}
}
