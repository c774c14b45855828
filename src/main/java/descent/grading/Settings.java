package descent.grading;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.course.Workspace;
import descent.io.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An assignment's {@code grading.json}, with its defaults filled in.
 *
 * @param points what each assigned exercise is worth, in the course's order
 * @param passMark a percentage of the points, as the two gates are of the lines and branches
 */
public record Settings(
    String assignment,
    Map<Exercise, Double> points,
    double passMark,
    double lineCoverage,
    double branchCoverage,
    long seed) {
  public static final String FILE = "grading.json";

  private static final int FORMAT = 1;
  private static final List<String> KEYS =
      List.of(
          "format",
          "assignment",
          "exercises",
          "points",
          "pass_mark",
          "line_coverage",
          "branch_coverage",
          "seed");

  /** Reads the named file or, given null, the workspace's own if it has one. */
  public static Settings load(Workspace workspace, Path named) throws IOException {
    Path file = named != null ? named : workspace.home().resolve(FILE);
    if (named == null && !Files.exists(file)) {
      return parse(new JsonObject());
    }
    try (InputStream in = Files.newInputStream(file)) {
      return parse(JsonParser.parseString(SourceTree.decode(in)).getAsJsonObject());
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

  /** Assigns just these exercises, each at the points that it has here or else in the course. */
  public Settings assigning(List<Exercise> exercises) {
    Map<Exercise, Double> chosen = new LinkedHashMap<>();
    exercises.forEach(e -> chosen.put(e, points.getOrDefault(e, (double) e.points())));
    return new Settings(assignment, chosen, passMark, lineCoverage, branchCoverage, seed);
  }

  public Settings withSeed(long other) {
    return new Settings(assignment, points, passMark, lineCoverage, branchCoverage, other);
  }

  public String toJson() {
    Map<String, Double> byId = new LinkedHashMap<>();
    points.forEach((exercise, worth) -> byId.put(exercise.id(), worth));
    List<Object> values =
        List.of(
            FORMAT, assignment, byId.keySet(), byId, passMark, lineCoverage, branchCoverage, seed);
    Map<String, Object> json = new LinkedHashMap<>();
    KEYS.forEach(key -> json.put(key, values.get(json.size())));
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(json) + "\n";
  }

  private static Settings parse(JsonObject json) {
    if (number(json, "format", FORMAT, Double.MAX_VALUE) > FORMAT) {
      throw new BadInput("this format is from a newer Descent. Use that version.");
    }
    for (String key : json.keySet()) {
      if (!KEYS.contains(key)) {
        throw new BadInput(
            "there is no setting '" + key + "'. Did you mean '" + Course.nearest(key, KEYS) + "'?");
      }
    }
    Map<Exercise, Double> points = new LinkedHashMap<>();
    List<Exercise> assigned =
        json.has("exercises") ? select(names(json.get("exercises"))) : Course.exercises();
    assigned.forEach(exercise -> points.put(exercise, (double) exercise.points()));
    if (json.has("points")) {
      weigh(points, json.get("points"));
    }
    JsonElement name =
        json.has("assignment") ? json.get("assignment") : new JsonPrimitive("Descent");
    return new Settings(
        name.isJsonPrimitive() ? name.getAsString() : name.toString(),
        points,
        number(json, "pass_mark", 0, 100),
        number(json, "line_coverage", 0, 100),
        number(json, "branch_coverage", 0, 100),
        number(json, "seed", 1, Long.MAX_VALUE) == 1 ? 1 : json.get("seed").getAsLong());
  }

  private static void weigh(Map<Exercise, Double> points, JsonElement weights) {
    if (!weights.isJsonObject()) {
      throw new BadInput("'points' should look like {\"adam\": 20}.");
    }
    for (String id : weights.getAsJsonObject().keySet()) {
      if (points.replace(Course.find(id), number(weights.getAsJsonObject(), id, 0, 1_000_000))
          == null) {
        throw new BadInput("'" + id + "' has points, but is not assigned. Add it to 'exercises'.");
      }
    }
    if (points.values().stream().allMatch(worth -> worth == 0)) {
      throw new BadInput("nothing is worth any points. Give an exercise some.");
    }
  }

  private static List<String> names(JsonElement list) {
    // A comma after the last name is read as a null.
    List<JsonElement> items = list.isJsonArray() ? list.getAsJsonArray().asList() : List.of();
    List<String> names =
        items.stream().filter(JsonElement::isJsonPrimitive).map(JsonElement::getAsString).toList();
    if (names.isEmpty()) {
      throw new BadInput("'exercises' should list ids or chapters, like [\"losses\", \"adam\"].");
    }
    return names;
  }

  private static double number(JsonObject json, String key, double absent, double most) {
    if (!json.has(key)) {
      return absent;
    }
    if (json.get(key) instanceof JsonPrimitive value
        && value.isNumber()
        && value.getAsDouble() >= 0
        && value.getAsDouble() <= most) {
      return value.getAsDouble();
    }
    throw new BadInput(
        "'%s' should be a number from 0%s, but is %s."
            .formatted(key, most > 1e6 ? " up" : " to " + (long) most, json.get(key)));
  }
}
