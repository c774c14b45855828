package descent.diagnosis.grounds;

import com.google.gson.annotations.SerializedName;

/**
 * One thing that is wrong with an answer, counted once however many lines it takes.
 *
 * @param key the same for all who made this mistake, whatever their style or their other mistakes
 * @param line null if none is known
 * @param words what the student is told
 */
public record Cause(String key, Kind kind, Integer line, String words) {
  public static final Cause UNWRITTEN =
      new Cause("unwritten", Kind.UNEXPLAINED, null, "Not every method is written.");

  /** What it does to the answer. */
  public enum Kind {
    /** The lesson is there, with a slip in it. */
    @SerializedName("slip")
    SLIP,
    /** The answer is without what the exercise teaches. */
    @SerializedName("lack")
    LACK,
    /** Nothing more than a failing check or an unwritten method was seen. */
    @SerializedName("unexplained")
    UNEXPLAINED
  }
}
