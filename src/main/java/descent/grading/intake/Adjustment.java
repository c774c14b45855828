package descent.grading.intake;

import com.google.gson.annotations.SerializedName;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A change that an instructor makes by hand.
 *
 * @param exercise its id, or null for the total
 * @param points to add, or to set the score to
 * @param everyone whether its row is for the whole class
 */
public record Adjustment(
    String exercise, double points, String reason, Kind kind, boolean everyone) {
  /** What an adjustment does. */
  public enum Kind {
    @SerializedName("add")
    ADD,
    @SerializedName("set")
    SET,
    @SerializedName("excuse")
    EXCUSE,
    @SerializedName("waive")
    WAIVE
  }

  /** A stored one that names no kind adds. */
  public Adjustment {
    kind = kind == null ? Kind.ADD : kind;
  }

  /** Returns those of one exercise or, for null, of the total. */
  public static List<Adjustment> to(List<Adjustment> all, String exercise) {
    return all.stream().filter(each -> Objects.equals(each.exercise, exercise)).toList();
  }

  public static Optional<Adjustment> find(List<Adjustment> all, String exercise, Kind kind) {
    return to(all, exercise).stream().filter(each -> each.kind == kind).findFirst();
  }

  /** Returns the one that excuses this exercise, or the whole assignment. */
  public static Optional<Adjustment> excusing(List<Adjustment> all, String exercise) {
    return find(all, null, Kind.EXCUSE).or(() -> find(all, exercise, Kind.EXCUSE));
  }

  /** Returns a score once it is set and added to. It may be below 0. */
  public static double applied(List<Adjustment> all, String exercise, double earned) {
    return find(all, exercise, Kind.SET).map(Adjustment::points).orElse(earned)
        + to(all, exercise).stream()
            .filter(each -> each.kind == Kind.ADD)
            .mapToDouble(Adjustment::points)
            .sum();
  }

  /** Says whether this leaves nothing of the score that the work earned. */
  boolean replaces() {
    return kind == Kind.SET || kind == Kind.EXCUSE;
  }
}
