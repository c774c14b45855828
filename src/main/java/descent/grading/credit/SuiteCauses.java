package descent.grading.credit;

import descent.diagnosis.grounds.Cause;
import descent.judging.RecountText;
import descent.judging.SuiteScore;
import java.util.ArrayList;
import java.util.List;

/** What is wrong with a suite of tests, in the words of its verdict. */
public final class SuiteCauses {
  private SuiteCauses() {}

  public static List<Cause> of(SuiteScore suite) {
    SuiteScore.Counted counted = suite.counted();
    List<Cause> causes = new ArrayList<>();
    if (!counted.invalidTests().isEmpty()) {
      String names = RecountText.names(counted.invalidTests());
      causes.add(cause("invalid", "Not valid, as it fails on right code: " + names + "."));
    }
    if (counted.ignoresInputs()) {
      causes.add(
          cause("fixed", "The lesson is a property, but the catches come from fixed inputs."));
    }
    if (counted.caught() == 0 && causes.isEmpty()) {
      causes.add(cause("idle", "The tests catch none of the wrong versions."));
    } else if (counted.caught() > 0 && !counted.missed().isEmpty()) {
      // The student is told of the first alone.
      String missed = counted.missed().get(0);
      causes.add(cause(missed, "The tests miss a version that " + missed + "."));
    } else if (counted.caught() > 0 && !counted.covers()) {
      causes.add(cause("uncovered", "The tests leave a line or a branch uncovered."));
    }
    return causes;
  }

  private static Cause cause(String key, String words) {
    return new Cause(key, Cause.Kind.SLIP, null, words);
  }
}
