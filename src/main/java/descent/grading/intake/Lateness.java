package descent.grading.intake;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import descent.io.Storage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * What a roster or a service says of whether work came in time.
 *
 * @param doubt what it says, if that is neither yes nor no. Such work is listed, and loses nothing
 */
public record Lateness(boolean late, Optional<String> doubt) {
  public static final Lateness ON_TIME = new Lateness(false, Optional.empty());
  private static final Lateness LATE = new Lateness(true, Optional.empty());

  private static final String HEADING =
      "(is|was|submitted|days|hours|minutes)?late(days|hours|minutes|by)?|lateness(hms)?";
  private static final String UNIT = " ?(d|days?|h|hrs?|hours?|m|mins?|minutes?|weeks?)(?![a-z])";
  private static final String NO =
      "|-|n|no|nein|non|none|false|on[ -]?time|not late|0[0.,:]*(" + UNIT + ")?";
  private static final String YES =
      "y|yes|ja|oui|si|true|x|late|(late by )?([\\d.,:]++(" + UNIT + ")?+,? ?)++(late)?";

  private static final String MOODLE_LATE =
      ".*(\\blate\\b|zu spat|spater|verspatet|en retard|despues).*";
  private static final String MOODLE_UNSENT =
      "(draft|no submission|reopened|keine abgabe|erneut|non remis|pas de|rouvert|sin |no entregado|reabierto).*";
  private static final String MOODLE_HARMLESS =
      ".*(extension|verlanger|prolongation|prorroga|\\bearly\\b).*";

  private record Dates(String dueDate) {}

  private record User(Dates assignment) {}

  private record Metadata(String createdAt, Dates assignment, List<User> users) {}

  private static Lateness doubtful(String what) {
    return new Lateness(false, Optional.of(what));
  }

  /** Reads a roster's {@code late} column. Any other that speaks of lateness can raise a doubt. */
  static Lateness inRow(List<String> header, List<String> row) {
    Lateness found = ON_TIME;
    for (int k = 0; k < header.size(); k++) {
      String cell = plain(row.get(k));
      boolean own = Sheet.key(header.get(k)).matches(HEADING);
      if (own && !cell.matches(NO) && cell.matches(YES) && cell.matches("\\D*|.*[1-9].*")) {
        return LATE;
      } else if ((own || speaksOfLateness(header.get(k), cell)) && !cell.matches(NO)) {
        found = doubtful("The roster has '%s' under '%s'.".formatted(row.get(k), header.get(k)));
      }
    }
    return found;
  }

  private static boolean speaksOfLateness(String heading, String cell) {
    String word = ".*(?<![a-z])(late|lateness|overdue)(?![a-z]).*";
    // A heading that ends in a number in brackets is an assignment of Canvas's.
    return Sheet.key(heading).equals("status")
        ? cell.matches(word)
        : plain(heading).matches(word) && !heading.matches(".*\\(\\d+\\)");
  }

  /**
   * Reads a worksheet's status. In any language, a draft's has brackets, and a delay's has a
   * number.
   */
  static Lateness inMoodle(String status) {
    String text = plain(status);
    if (text.matches(MOODLE_LATE)) {
      return LATE;
    }
    boolean unclear =
        text.matches(MOODLE_UNSENT)
            || Arrays.stream(text.split(" - "))
                .anyMatch(
                    part -> part.matches(".*([\\d(]|overdue).*") && !part.matches(MOODLE_HARMLESS));
    return unclear ? doubtful("Moodle's status is '" + status + "'.") : ON_TIME;
  }

  /** Reads the metadata that Gradescope puts beside a submission, where no student can write. */
  public static Lateness inGradescope(Path submission) {
    Path file = submission.toAbsolutePath().normalize().resolveSibling("submission_metadata.json");
    if (!Files.exists(file)) {
      return ON_TIME;
    }
    Lateness unreadable =
        doubtful("Gradescope's submission_metadata.json has no dates that can be read.");
    try {
      Metadata metadata =
          new GsonBuilder()
              .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
              .create()
              .fromJson(Storage.read(file), Metadata.class);
      Optional<OffsetDateTime> due = Optional.ofNullable(metadata).flatMap(Lateness::dueIn);
      if (due.isEmpty() || metadata.createdAt() == null) {
        return unreadable;
      }
      return OffsetDateTime.parse(metadata.createdAt()).isAfter(due.get()) ? LATE : ON_TIME;
    } catch (JsonParseException | DateTimeParseException e) {
      return unreadable;
    }
  }

  /** A student's own date holds their extension, and a group has its members' latest. */
  private static Optional<OffsetDateTime> dueIn(Metadata metadata) {
    return Objects.requireNonNullElse(metadata.users(), List.<User>of()).stream()
        .filter(Objects::nonNull)
        .flatMap(user -> dueIn(user.assignment()).or(() -> dueIn(metadata.assignment())).stream())
        .max(Comparator.naturalOrder())
        .or(() -> dueIn(metadata.assignment()));
  }

  private static Optional<OffsetDateTime> dueIn(Dates dates) {
    return Optional.ofNullable(dates).map(Dates::dueDate).map(OffsetDateTime::parse);
  }

  private static String plain(String text) {
    return StringUtils.normalizeSpace(StringUtils.stripAccents(text)).toLowerCase(Locale.ROOT);
  }
}
