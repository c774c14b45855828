package descent.diagnosis.grounds;

import descent.diagnosis.departure.Shown;
import java.util.List;

/**
 * What has been shown of a wrong answer, for its credit to rest on.
 *
 * @param causes never empty
 * @param accounted whether they are shown to be all that is wrong
 * @param substantial whether it has two thirds as many operations as the solution, right or wrong
 * @param sequel null unless edits were found that get the answer some of the way
 * @param doubt why a person should look at the answer whatever it earns, or null
 */
public record Grounds(
    List<Cause> causes,
    boolean accounted,
    Shown shown,
    boolean substantial,
    Sequel sequel,
    String doubt) {
  /** The file with those edits, which is to be judged in its turn. */
  public record Sequel(List<Cause> slips, String source) {}

  public boolean lacks() {
    return causes.stream().anyMatch(cause -> cause.kind() == Cause.Kind.LACK);
  }
}
