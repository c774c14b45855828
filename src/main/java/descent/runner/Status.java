package descent.runner;

import com.google.gson.annotations.SerializedName;
import java.util.Locale;

/** What became of one exercise. */
public enum Status {
  @SerializedName("passed")
  PASSED,
  @SerializedName("failed")
  FAILED,
  @SerializedName("todo")
  TODO,
  @SerializedName("missing")
  MISSING,
  @SerializedName("compile-error")
  COMPILE_ERROR,
  @SerializedName("timeout")
  TIMEOUT,
  @SerializedName("crashed")
  CRASHED,
  @SerializedName("forbidden")
  FORBIDDEN;

  /** Returns the name that JSON and the terminal use. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
