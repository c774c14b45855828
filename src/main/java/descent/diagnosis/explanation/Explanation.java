package descent.diagnosis.explanation;

import descent.diagnosis.Finding;
import descent.diagnosis.Mistake;
import descent.diagnosis.grounds.Grounds;
import java.util.List;

/**
 * What can be said of an answer, beyond the checks that it passes and fails.
 *
 * @param diagnosis null unless the code behaves just like one known mistake
 * @param observation what can be seen when there is no diagnosis, or null
 * @param findings one for each slip
 * @param otherLinesRight whether the findings are shown to be all that is wrong
 * @param remark advice on a right answer, or null
 * @param grounds null unless a wrong answer is being graded
 * @param mend null unless edits were found with which every check passes
 * @param hints the kind of the first edit that was found, and then that edit. Or none
 * @param incomplete whether the search was cut short
 */
public record Explanation(
    Mistake diagnosis,
    String observation,
    List<Finding> findings,
    boolean otherLinesRight,
    String remark,
    Grounds grounds,
    Mended mend,
    List<String> hints,
    boolean incomplete) {
  public static final Explanation NONE = remarking(null);

  /** Stands for the end of a look into wrong code that did not get there. */
  private static final String CUT_SHORT =
      "The search for the cause was cut short, so there may be more to find.";

  /** {@code source} is the whole file with the edits, or null if the student may not see it. */
  public record Mended(int edits, String source) {}

  /** Returns all that there is to say of a right answer. */
  public static Explanation remarking(String remark) {
    return new Explanation(null, null, List.of(), false, remark, null, null, List.of(), false);
  }

  public Explanation cutShort() {
    return new Explanation(
        diagnosis, CUT_SHORT, findings, otherLinesRight, remark, grounds, mend, hints, true);
  }
}
