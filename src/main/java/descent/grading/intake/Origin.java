package descent.grading.intake;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the name of a downloaded file or folder says of who handed it in.
 *
 * @param id the student's or group's, in the system that it came from, or empty
 * @param reply how a file must be named for that system to give it back to them, or empty
 */
public record Origin(Kind kind, String name, String id, boolean late, String reply) {
  private static final Pattern MOODLE =
      Pattern.compile("(?s)(.+?)(?:_(\\d+))?_assignsubmission_[a-z]+_?(.*)");
  private static final Pattern ANONYMOUS =
      Pattern.compile("(?s)(LATE_)?anon_([A-Za-z0-9]+)_(\\d+)_(.+)");
  private static final Pattern CANVAS_TEXT =
      Pattern.compile("(?s)(.+?)_(LATE_)?(\\d+)_((?:text|link)\\.html)");
  private static final Pattern CANVAS_IDS =
      Pattern.compile("(?s)_(LATE_)?(\\d{1,18})_(\\d{1,18})_(.+)");

  /** Where a submission came from. */
  public enum Kind {
    PLAIN,
    CANVAS,
    ANONYMOUS,
    MOODLE
  }

  /** {@code file} is the name that the student gave it. */
  record Named(Origin origin, String file) {}

  static Origin plain(String name) {
    return new Origin(Kind.PLAIN, name, "", false, "");
  }

  static Optional<Named> ofMoodle(String path) {
    Matcher name = MOODLE.matcher(path);
    if (!name.matches()) {
      return Optional.empty();
    }
    String id = Objects.toString(name.group(2), "");
    String reply =
        id.isEmpty()
            ? ""
            : name.group(1).replace('_', ' ') + "_" + id + "_assignsubmission_file_feedback.html";
    return Optional.of(
        new Named(new Origin(Kind.MOODLE, name.group(1), id, false, reply), name.group(3)));
  }

  /** {@code known} says whether a number is the id of someone in the class. */
  static Optional<Named> ofCanvas(String path, Predicate<String> known) {
    Matcher anonymous = ANONYMOUS.matcher(path);
    if (anonymous.matches() && !known.test(anonymous.group(2))) {
      String name = "anon_" + anonymous.group(2);
      Origin origin =
          new Origin(
              Kind.ANONYMOUS,
              name,
              anonymous.group(2),
              anonymous.group(1) != null,
              name + "_" + anonymous.group(3) + "_feedback.md");
      return Optional.of(new Named(origin, anonymous.group(4)));
    }
    // A group's name, or the file's own, may have numbers too, so there can be several readings.
    List<MatchResult> readings = new ArrayList<>();
    Matcher ids = CANVAS_IDS.matcher(path);
    for (int from = 1; from < path.length() && ids.find(from); from = ids.start(2)) {
      readings.add(ids.toMatchResult());
    }
    Matcher text = CANVAS_TEXT.matcher(path);
    if (text.matches()) {
      return Optional.of(
          new Named(
              new Origin(Kind.CANVAS, text.group(1), text.group(3), text.group(2) != null, ""),
              text.group(4)));
    }
    return readings.stream()
        .max(
            Comparator.comparing((MatchResult reading) -> reading.group(1) != null)
                .thenComparing(reading -> known.test(reading.group(2)))
                // Canvas has far more files than students, so a file's id is the largest number.
                .thenComparing(reading -> Long.parseLong(reading.group(3))))
        .map(reading -> canvas(path.substring(0, reading.start()), reading));
  }

  private static Named canvas(String name, MatchResult ids) {
    String reply = name + "_" + ids.group(2) + "_" + ids.group(3) + "_feedback.md";
    return new Named(
        new Origin(Kind.CANVAS, name, ids.group(2), ids.group(1) != null, reply), ids.group(4));
  }

  boolean marksLateWork() {
    return kind == Kind.CANVAS || kind == Kind.ANONYMOUS;
  }

  /** Returns what is the same for all of one student's files. */
  Origin owner() {
    return new Origin(kind, name, id, false, "");
  }

  /** Joins what two of one student's files say. */
  Origin and(Origin other) {
    return new Origin(kind, name, id, late || other.late, reply.isEmpty() ? other.reply : reply);
  }
}
