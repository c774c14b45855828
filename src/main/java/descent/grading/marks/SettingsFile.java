package descent.grading.marks;

import static descent.course.Exercise.ALL_HINTS;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.Workspace;
import descent.io.BadInput;
import descent.io.Storage;
import descent.io.Text;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ObjectUtils;

/** Reads and writes {@code grading.json}. */
final class SettingsFile {
  private static final int FORMAT = 2;

  private static final List<String> SINCE_FORMAT_2 =
      List.of("credit", "late_penalty", "hints", "due", "grace_minutes", "late_penalty_per_day");
  private static final Gson GSON =
      new GsonBuilder()
          .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
          .setPrettyPrinting()
          .disableHtmlEscaping()
          .create();

  /** The file itself. A key that it leaves out is null. */
  private record Stored(
      Integer format,
      String assignment,
      List<String> exercises,
      Map<String, Double> points,
      Double passMark,
      Double lineCoverage,
      Double branchCoverage,
      Long seed,
      String credit,
      Double latePenalty,
      BigDecimal hints,
      String due,
      BigDecimal graceMinutes,
      Double latePenaltyPerDay) {}

  private static final Map<String, String> EXPECTED =
      Map.ofEntries(
          Map.entry("format", "should be 1 or 2"),
          Map.entry("assignment", "should be a name in quotes"),
          Map.entry("exercises", "should list ids or chapters, like [\"losses\", \"adam\"]"),
          Map.entry("points", "should look like {\"adam\": 20}"),
          Map.entry("pass_mark", "should be a number from 0 to 100"),
          Map.entry("line_coverage", "should be a number from 0 to 100"),
          Map.entry("branch_coverage", "should be a number from 0 to 100"),
          Map.entry("seed", "should be a number from 0 up"),
          Map.entry("credit", "should be \"parts\", \"checks\" or \"all-or-nothing\""),
          Map.entry("late_penalty", "should be a number from 0 to 100"),
          Map.entry("late_penalty_per_day", "should be a number from 0 to 100"),
          Map.entry("due", "should be a time with its offset, like \"2027-03-01T23:59:00-05:00\""),
          Map.entry("grace_minutes", "should be a whole number from 0 to a million"),
          Map.entry("hints", "should be 0, 1, 2 or 3"));

  private SettingsFile() {}

  static Settings read(Workspace workspace, Path named) {
    Path file = named != null ? named : workspace.home().resolve(Settings.FILE);
    String text = named == null && !Files.exists(file) ? "{\"format\": 2}" : Storage.read(file);
    try {
      return of(bind(JsonParser.parseString(text).getAsJsonObject()));
    } catch (BadInput e) {
      throw new BadInput(file + ": " + e.getMessage());
    } catch (JsonParseException | IllegalStateException e) {
      Matcher place = Pattern.compile(" at line \\d+").matcher(String.valueOf(e.getMessage()));
      throw new BadInput(
          file
              + " is not a JSON object"
              + (place.find() ? place.group() : "")
              + ". Check its commas and brackets.");
    }
  }

  /** The keys of lateness by the day are left out unless they are used. */
  static String toJson(Settings settings, Long shownSeed) {
    Map<String, Double> byId = new LinkedHashMap<>();
    settings.points().forEach((exercise, worth) -> byId.put(exercise.id(), worth));
    LatePolicy late = settings.late();
    return GSON.toJson(
            new Stored(
                FORMAT,
                settings.assignment(),
                List.copyOf(byId.keySet()),
                byId,
                settings.passMark(),
                settings.lineCoverage(),
                settings.branchCoverage(),
                shownSeed,
                settings.credit().label(),
                late.penalty(),
                BigDecimal.valueOf(settings.hints()),
                late.due().map(DateTimeFormatter.ISO_ZONED_DATE_TIME::format).orElse(null),
                late.grace().isZero() ? null : BigDecimal.valueOf(late.grace().toMinutes()),
                late.perDay() == 0 ? null : late.perDay()))
        + "\n";
  }

  /** Binds one key more at a time, so that an error can name its key. */
  private static Stored bind(JsonObject json) {
    if (json.get("format") instanceof JsonPrimitive format
        && format.isNumber()
        && format.getAsDouble() > FORMAT) {
      throw new BadInput("this format is from a newer Descent. Use that version.");
    }
    JsonObject sound = new JsonObject();
    Stored stored = GSON.fromJson(sound, Stored.class);
    for (String key : json.keySet()) {
      if (!EXPECTED.containsKey(key)) {
        throw new BadInput(
            "there is no setting '%s'. Did you mean '%s'?"
                .formatted(key, Text.nearest(key, new TreeSet<>(EXPECTED.keySet()))));
      }
      if (SINCE_FORMAT_2.contains(key) && new JsonPrimitive(1).equals(json.get("format"))) {
        throw new BadInput(
            "'"
                + key
                + "' is a setting of format 2. Set \"format\": 2, and \"credit\": \"checks\" to keep today's scores.");
      }
      sound.add(key, json.get(key));
      try {
        stored = GSON.fromJson(sound, Stored.class);
      } catch (JsonParseException | NumberFormatException e) {
        throw wrong(key, json.get(key));
      }
    }
    return stored;
  }

  private static Settings of(Stored stored) {
    List<Exercise> assigned = Course.core();
    if (stored.exercises() != null) {
      // A comma after the last name is read as a null.
      assigned = Settings.select(stored.exercises().stream().filter(Objects::nonNull).toList());
    }
    if (assigned.isEmpty()) {
      throw wrong("exercises", "empty");
    }
    Map<Exercise, Double> points = new LinkedHashMap<>();
    assigned.forEach(exercise -> points.put(exercise, (double) exercise.points()));
    if (stored.points() != null) {
      // An exercise's own entry has the last word over its chapter's.
      stored.points().entrySet().stream()
          .sorted(Comparator.comparing(entry -> Course.withId(entry.getKey()).isPresent()))
          .forEach(entry -> weigh(points, entry.getKey(), entry.getValue()));
    }
    if (points.values().stream().allMatch(worth -> worth == 0)) {
      throw new BadInput("nothing is worth any points. Give an exercise some.");
    }
    if (stored.seed() != null && stored.seed() < 0) {
      throw wrong("seed", stored.seed());
    }
    return new Settings(
        Objects.requireNonNullElse(stored.assignment(), "Descent"),
        points,
        percentage("pass_mark", stored.passMark()),
        percentage("line_coverage", stored.lineCoverage()),
        percentage("branch_coverage", stored.branchCoverage()),
        Objects.requireNonNullElse(stored.seed(), 1L),
        scheme(stored),
        new LatePolicy(
            percentage("late_penalty", stored.latePenalty()),
            percentage("late_penalty_per_day", stored.latePenaltyPerDay()),
            Optional.ofNullable(stored.due()).map(SettingsFile::due),
            Duration.ofMinutes(whole("grace_minutes", stored.graceMinutes(), 1_000_000).orElse(0))),
        whole("hints", stored.hints(), ALL_HINTS).orElse(ALL_HINTS));
  }

  /** The first release's files may have no format. They keep their scores. */
  private static Scheme scheme(Stored stored) {
    if (stored.credit() == null) {
      boolean second =
          stored.format() == null
              ? ObjectUtils.anyNotNull(
                  stored.latePenalty(),
                  stored.hints(),
                  stored.due(),
                  stored.graceMinutes(),
                  stored.latePenaltyPerDay())
              : stored.format() == 2;
      return second ? Scheme.PARTS : Scheme.CHECKS;
    }
    return Arrays.stream(Scheme.values())
        .filter(scheme -> scheme.label().equalsIgnoreCase(stored.credit()))
        .findFirst()
        .orElseThrow(() -> wrong("credit", stored.credit()));
  }

  private static Optional<Integer> whole(String key, BigDecimal count, int most) {
    if (count != null
        && (count.signum() < 0 || count.doubleValue() > most || count.doubleValue() % 1 != 0)) {
      throw wrong(key, count);
    }
    return Optional.ofNullable(count).map(BigDecimal::intValue);
  }

  private static ZonedDateTime due(String text) {
    try {
      return ZonedDateTime.parse(
          text.strip().replaceFirst(" ", "T").replaceFirst(" ?([+-]\\d\\d):?(\\d\\d)$", "$1:$2"));
    } catch (DateTimeParseException e) {
      throw wrong("due", text);
    }
  }

  private static void weigh(Map<Exercise, Double> points, String id, Double worth) {
    if (worth == null || !(worth >= 0 && worth <= 1_000_000)) {
      throw new BadInput(
          "'" + id + "' should be a number from 0 to a million, but is " + worth + ".");
    }
    List<Exercise> named = Settings.select(List.of(id));
    named.forEach(exercise -> points.replace(exercise, worth));
    if (named.stream().noneMatch(points::containsKey)) {
      throw new BadInput("'" + id + "' has points, but is not assigned. Add it to 'exercises'.");
    }
  }

  private static double percentage(String key, Double value) {
    if (value != null && !(value >= 0 && value <= 100)) {
      throw wrong(key, value);
    }
    return value == null ? 0 : value;
  }

  private static BadInput wrong(String key, Object value) {
    return new BadInput("'" + key + "' " + EXPECTED.get(key) + ", but is " + value + ".");
  }
}
