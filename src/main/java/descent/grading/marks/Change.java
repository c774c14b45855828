package descent.grading.marks;

import descent.rules.Digits;

/**
 * A score that a regrade has changed.
 *
 * @param exercise its id, or null for the total
 */
public record Change(String student, String exercise, Score from, Score to, String why) {
  /** {@code points} is null for what is excused, or not assigned. */
  public record Score(Double points, double most, boolean excused) {
    static final Score UNASSIGNED = new Score(null, 0, false);
    static final Score EXCUSED = new Score(null, 0, true);

    static Score of(double points, double most) {
      return new Score(points, most, false);
    }

    @Override
    public String toString() {
      if (points == null) {
        return excused ? "excused" : "not assigned";
      }
      return Digits.toCents(points) + " of " + Digits.toCents(most);
    }
  }

  public String what() {
    return exercise == null ? "total" : exercise;
  }

  /** Returns all but the student, as a line. */
  public String inWords() {
    return "%s went from %s to %s. %s".formatted(what(), from, to, why);
  }
}
