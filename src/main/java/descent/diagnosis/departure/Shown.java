package descent.diagnosis.departure;

/**
 * The parts of an answer that are seen to work. What filler also gets right is in none of these.
 *
 * @param operations how many of the lesson's give its values
 * @param checks how many pass
 * @param special how many examples pass by a branch that no generated input takes. They are in
 *     neither count of checks
 * @param borneOut whether anything works on generated inputs, which nobody can look up
 * @param traced whether the operations are those of two or more lines that a trace found to be
 *     right
 */
public record Shown(
    int operations,
    int ofOperations,
    int checks,
    int ofChecks,
    int special,
    boolean borneOut,
    boolean traced) {
  public static final Shown NOTHING = new Shown(0, 0, 0, 0, 0, false, false);
}
