package descent.diagnosis.explanation;

import descent.diagnosis.Finding;
import descent.diagnosis.mend.Mend;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Tells where a mend's edits are, and what they were seen to do. It does not say what they are. */
final class MendFindings {
  private MendFindings() {}

  /** Returns the findings with those of the mend. One on the same line takes in the other. */
  static List<Finding> add(Mend mend, List<Finding> findings, boolean suite) {
    List<Finding> all = new ArrayList<>(findings);

    for (Integer line : mend.lines()) {
      int same = all.stream().map(Finding::line).toList().indexOf(line);
      if (same >= 0) {
        all.set(same, all.get(same).and(words(mend, line, suite)));
      } else {
        all.add(Finding.of(Finding.Evidence.EDIT, line, words(mend, line, suite)));
      }
    }
    all.sort(Comparator.comparing(Finding::line, Comparator.nullsLast(Integer::compare)));
    return all;
  }

  private static String words(Mend mend, Integer line, boolean suite) {
    List<Integer> others = mend.lines().stream().filter(other -> !other.equals(line)).toList();
    String subject =
        mend.edits().size() == 1
            ? "A change here makes "
            : others.isEmpty()
                ? mend.edits().size() + " changes here make "
                : "Changes here and on " + lines(others, " and ") + " make ";
    String effect =
        switch (mend.reach()) {
          case COMPILES -> "the file compile.";
          case MORE_CHECKS ->
              suite
                  ? "your tests catch more of the wrong versions, though a check still fails."
                  : "more checks pass, though not all.";
          case WHAT_IS_WRITTEN ->
              "every check pass, but for those that need a method which you have yet to write.";
          case EVERY_CHECK -> "every check pass.";
        };
    boolean last = line == mend.edits().get(mend.edits().size() - 1).line();
    return subject
        + effect
        + (last && !mend.otherLines().isEmpty()
            ? " One on " + lines(mend.otherLines(), " or ") + " would do in its place."
            : "");
  }

  private static String lines(List<Integer> numbers, String between) {
    return numbers.stream().map(line -> "line " + line).collect(Collectors.joining(between));
  }
}
