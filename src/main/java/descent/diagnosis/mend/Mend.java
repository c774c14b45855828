package descent.diagnosis.mend;

import descent.diagnosis.departure.Survey;
import descent.edits.Edit;
import java.util.List;
import java.util.stream.Stream;

/**
 * Edits that were tried on a file, and what they were seen to do.
 *
 * @param source the file with them
 * @param otherLines where one edit would do as well as the last of these
 */
public record Mend(List<Edit> edits, String source, Reach reach, List<Integer> otherLines) {
  /** How far the edits get the file, from the least. */
  public enum Reach {
    COMPILES,
    MORE_CHECKS,
    /** Only the checks that need a method which is still the stub's do not pass. */
    WHAT_IS_WRITTEN,
    EVERY_CHECK
  }

  /** Takes the survey of a file with which nothing is wrong. */
  static Reach reachOf(Survey survey) {
    return survey.passed().size() == survey.outcomes().size()
        ? Reach.EVERY_CHECK
        : Reach.WHAT_IS_WRITTEN;
  }

  /** Says whether the edits leave nothing that is known to be wrong. */
  public boolean isWhole() {
    return reach.compareTo(Reach.WHAT_IS_WRITTEN) >= 0;
  }

  public List<Integer> lines() {
    return edits.stream().map(Edit::line).distinct().sorted().toList();
  }

  Mend after(List<Edit> first) {
    return new Mend(
        Stream.concat(first.stream(), edits.stream()).toList(), source, reach, otherLines);
  }
}
