package descent.grading.marks;

import descent.io.Phrases;

/**
 * How late some work was, and what that costs unless it is waived.
 *
 * @param days null if only a flag says that it was late
 * @param percent of the score
 * @param perDay 0 if the penalty is flat
 * @param submitted null, as {@code due} is, unless the days were counted from the two
 */
public record Delay(Integer days, double percent, double perDay, String submitted, String due) {
  /** Returns "2 days late" or "late". */
  public String inWords() {
    return days == null ? "late" : Phrases.counted(days, "day") + " late";
  }

  /** Returns the two times as a sentence after a space, or nothing. */
  public String times() {
    return submitted == null ? "" : " It was due %s, and came in %s.".formatted(due, submitted);
  }
}
