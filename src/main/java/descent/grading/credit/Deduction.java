package descent.grading.credit;

import java.util.List;

/** A share of an exercise's points that an answer loses, and what for. */
public record Deduction(double share, String reason) {
  public static List<Deduction> everything(String reason) {
    return List.of(new Deduction(1, reason));
  }
}
