package descent.grading.intake;

import java.util.List;
import java.util.Objects;

/**
 * Points that an instructor adds by hand, or takes away.
 *
 * @param exercise its id, or null for the total
 */
public record Adjustment(String exercise, double points, String reason) {
  /** Adds up those of one exercise or, for null, of the total. */
  public static double sum(List<Adjustment> all, String exercise) {
    return all.stream()
        .filter(adjustment -> Objects.equals(adjustment.exercise, exercise))
        .mapToDouble(Adjustment::points)
        .sum();
  }
}
