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
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * An assignment's {@code grading.json}, with its defaults filled in.
 *
 * @param points what each assigned exercise is worth, in the course's order
 * @param passMark a percentage of the points, as the two gates are of the lines and branches
 * @param latePenalty a percentage of the score
 * @param hints how many of each exercise's hints a handout carries
 */
public record Settings(
    String assignment,
    Map<Exercise, Double> points,
    double passMark,
    double lineCoverage,
    double branchCoverage,
    long seed,
    Scheme credit,
    double latePenalty,
    int hints) {
  public static final String FILE = "grading.json";

  private static final int FORMAT = 2;

  private static final List<String> SINCE_FORMAT_2 = List.of("credit", "late_penalty", "hints");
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
      BigDecimal hints) {}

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
          Map.entry("hints", "should be 0, 1, 2 or 3"));

  /** Reads the named file or, given null, the workspace's own if it has one. */
  public static Settings load(Workspace workspace, Path named) {
    Path file = named != null ? named : workspace.home().resolve(FILE);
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

  /** Resolves exercise ids and chapter names, and keeps the course's order. */
  public static List<Exercise> select(List<String> names) {
    Set<Exercise> chosen = new HashSet<>();
    for (String name : names) {
      List<Exercise> chapter =
          Course.exercises().stream().filter(e -> e.chapter().equalsIgnoreCase(name)).toList();
      chosen.addAll(chapter.isEmpty() ? List.of(Course.find(name)) : chapter);
    }
    return Course.exercises().stream().filter(chosen::contains).toList();
  }

  public double maxScore() {
    return points.values().stream().mapToDouble(Double::doubleValue).sum();
  }

  /** Says whether any exercise is to write tests. */
  public boolean hasSuites() {
    return points.keySet().stream().anyMatch(Exercise::isSuite);
  }

  /** Assigns just these exercises, each at the points that it has here or else in the course. */
  public Settings assigning(List<Exercise> exercises) {
    Map<Exercise, Double> chosen = new LinkedHashMap<>();
    exercises.forEach(e -> chosen.put(e, points.getOrDefault(e, (double) e.points())));
    return new Settings(
        assignment,
        chosen,
        passMark,
        lineCoverage,
        branchCoverage,
        seed,
        credit,
        latePenalty,
        hints);
  }

  public Settings withSeed(long other) {
    return new Settings(
        assignment,
        points,
        passMark,
        lineCoverage,
        branchCoverage,
        other,
        credit,
        latePenalty,
        hints);
  }

  public String toJson() {
    return toJson(seed);
  }

  /** Leaves the seed out, so that nobody can tune their code to the inputs that will grade it. */
  public String forStudents() {
    return toJson(null);
  }

  private String toJson(Long shownSeed) {
    Map<String, Double> byId = new LinkedHashMap<>();
    points.forEach((exercise, worth) -> byId.put(exercise.id(), worth));
    List<String> ids = List.copyOf(byId.keySet());
    return GSON.toJson(
            new Stored(
                FORMAT,
                assignment,
                ids,
                byId,
                passMark,
                lineCoverage,
                branchCoverage,
                shownSeed,
                credit.label(),
                latePenalty,
                BigDecimal.valueOf(hints)))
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
      assigned = select(stored.exercises().stream().filter(Objects::nonNull).toList());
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
        percentage("late_penalty", stored.latePenalty()),
        hints(stored.hints()));
  }

  /** The first release's files may have no format. They keep their scores. */
  private static Scheme scheme(Stored stored) {
    if (stored.credit() == null) {
      boolean second =
          stored.format() == null
              ? stored.latePenalty() != null || stored.hints() != null
              : stored.format() == 2;
      return second ? Scheme.PARTS : Scheme.CHECKS;
    }
    return Arrays.stream(Scheme.values())
        .filter(scheme -> scheme.label().equalsIgnoreCase(stored.credit()))
        .findFirst()
        .orElseThrow(() -> wrong("credit", stored.credit()));
  }

  private static int hints(BigDecimal count) {
    if (count != null
        && IntStream.rangeClosed(0, ALL_HINTS).noneMatch(n -> n == count.doubleValue())) {
      throw wrong("hints", count);
    }
    return count == null ? ALL_HINTS : count.intValue();
  }

  private static void weigh(Map<Exercise, Double> points, String id, Double worth) {
    if (worth == null || !(worth >= 0 && worth <= 1_000_000)) {
      throw new BadInput(
          "'" + id + "' should be a number from 0 to a million, but is " + worth + ".");
    }
    List<Exercise> named = select(List.of(id));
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
