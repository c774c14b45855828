package descent.diagnosis;

import com.google.gson.annotations.SerializedName;
import descent.io.Storage;
import java.util.Collection;
import org.apache.commons.lang3.StringUtils;

/**
 * One slip in a student's code. Any field but the message is null where it is not known.
 *
 * @param line in the student's file, from 1
 * @param rule the rule's formula, unless the student is meant to derive it
 * @param yours the formula that their code computes
 * @param id a catalogued mistake's
 */
public record Finding(
    Integer line, String rule, String yours, String id, String message, Evidence evidence) {
  /** What was seen or tried. docs/checks.md describes each. */
  public enum Evidence {
    @SerializedName("edit")
    EDIT,
    @SerializedName("formula")
    FORMULA,
    @SerializedName("departure")
    DEPARTURE,
    @SerializedName("known")
    KNOWN,
    @SerializedName("check")
    CHECK
  }

  private static final String ALONE = " Taken alone: ";

  public static Finding of(Evidence evidence, Integer line, String message) {
    return new Finding(line, null, null, null, message, evidence);
  }

  /** Tells in words what the trace shows. {@code rule} may be null. */
  public static Finding traced(String rule, String message) {
    return new Finding(null, rule, null, null, message, Evidence.FORMULA);
  }

  /** {@code note} is whatever the two formulas do not say, and may be empty. */
  public static Finding formula(String rule, String yours, String note) {
    return new Finding(null, rule, yours, null, contrast(rule, yours), Evidence.FORMULA).and(note);
  }

  /** Returns a short text that is the same for traces which find the same, on whatever lines. */
  public static String signatureOf(Collection<Finding> findings) {
    return Storage.digest(
            findings.stream()
                .map(each -> StringUtils.substringBefore(each.message, ALONE))
                .sorted()
                .toList()
                .toString())
        .substring(0, 12);
  }

  /** Returns the part of the message that the two formulas do not say. */
  public String note() {
    return message.substring(contrast(rule, yours).length()).strip();
  }

  public Finding at(Integer other) {
    return new Finding(other, rule, yours, id, message, evidence);
  }

  public Finding and(String more) {
    return new Finding(line, rule, yours, id, (message + " " + more).strip(), evidence);
  }

  /** Adds the explanation of a known mistake that is this slip and no more, among others. */
  public Finding alone(Mistake known) {
    return new Finding(line, rule, yours, known.id(), message + ALONE + known.message(), evidence);
  }

  public Finding unexplained() {
    return new Finding(
        line, rule, yours, null, StringUtils.substringBefore(message, ALONE), evidence);
  }

  /** Adds the explanation of a known mistake, as a fact only if that has been {@code shown}. */
  public Finding explained(Mistake known, boolean shown) {
    String lead = shown ? "" : "Your code behaves as if this were so: ";
    return new Finding(line, rule, yours, known.id(), message, evidence)
        .and(lead + known.message());
  }

  public Finding withoutTheRule() {
    return new Finding(line, null, yours, null, contrast(null, yours), evidence).and(note());
  }

  private static String contrast(String rule, String yours) {
    return yours == null
        ? ""
        : "Your code computes "
            + yours
            + (rule == null ? "." : ", where the rule has " + rule + ".");
  }
}
