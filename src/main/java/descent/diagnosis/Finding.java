package descent.diagnosis;

import org.apache.commons.lang3.StringUtils;

/**
 * One slip in a student's code. Any field but the message is null where it is not known.
 *
 * @param line in the student's file, from 1
 * @param rule the rule's formula, unless the student is meant to derive it
 * @param yours the formula that their code computes
 * @param id a catalogued mistake's
 */
public record Finding(Integer line, String rule, String yours, String id, String message) {

  private static final String ALONE = " Taken alone: ";

  public static Finding fact(String message) {
    return new Finding(null, null, null, null, message);
  }

  /** A call shows a slip whose cause may lie on another line, so its own is only mentioned. */
  public static Finding seenAt(int line, String message) {
    return fact(line > 0 ? message + " See the call on line " + line + "." : message);
  }

  /**
   * A line of 0 is not known. {@code note} is whatever the two formulas do not say, and may be
   * empty.
   */
  static Finding formula(int line, String rule, String yours, String note) {
    return new Finding(
        line > 0 ? line : null, rule, yours, null, (contrast(rule, yours) + " " + note).strip());
  }

  /** Returns the part of the message that the two formulas do not say. */
  public String note() {
    return message.substring(contrast(rule, yours).length()).strip();
  }

  /** Adds the explanation of a known mistake that is this slip and no more, among others. */
  Finding alone(Diagnosis known) {
    return new Finding(line, rule, yours, known.id(), message + ALONE + known.message());
  }

  Finding unexplained() {
    return new Finding(line, rule, yours, null, StringUtils.substringBefore(message, ALONE));
  }

  /** Adds the explanation of the known mistake that the whole of the code makes. */
  Finding explained(Diagnosis known) {
    String own = yours == null ? "" : message + " ";
    return new Finding(line, rule, yours, known.id(), own + known.message());
  }

  Finding withoutTheRule() {
    return new Finding(line, null, yours, null, (contrast(null, yours) + " " + note()).strip());
  }

  private static String contrast(String rule, String yours) {
    return yours == null
        ? ""
        : "Your code computes "
            + yours
            + (rule == null ? "." : ", where the rule has " + rule + ".");
  }
}
