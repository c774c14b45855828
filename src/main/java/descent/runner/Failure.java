package descent.runner;

import com.google.gson.annotations.SerializedName;

/**
 * A check that did not pass, or the reason why none could.
 *
 * @param output what the student's code printed meanwhile, cut to size
 * @param kind null unless it is one of those that are treated apart
 */
public record Failure(String check, String message, String output, Kind kind) {
  /** What a failure comes of, where that is not the code's being wrong. */
  public enum Kind {
    @SerializedName("not-written")
    NOT_WRITTEN,
    @SerializedName("parts-unsolved")
    PARTS_UNSOLVED,
    @SerializedName("class-missing")
    CLASS_MISSING
  }

  public Failure(String check, String message) {
    this(check, message, "", null);
  }

  public Failure ofKind(Kind other) {
    return new Failure(check, message, output, other);
  }
}
