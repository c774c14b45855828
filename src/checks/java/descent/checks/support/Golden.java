package descent.checks.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import descent.core.Dataset;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One case of an exercise's golden values, which its {@code oracle.py} computed. Every call returns
 * a new array, so nothing that one run does to its inputs can reach the next.
 */
public final class Golden {
  private static final Map<String, JsonObject> FILES = new ConcurrentHashMap<>();

  private final String name;
  private final JsonObject values;

  private Golden(String name, JsonObject values) {
    this.name = name;
    this.values = values;
  }

  public static Golden of(String exercise, String name) {
    return new Golden(name, FILES.computeIfAbsent(exercise, Golden::read).getAsJsonObject(name));
  }

  /** Returns all of an exercise's cases, in the oracle's order. */
  public static List<Golden> all(String exercise) {
    return FILES.computeIfAbsent(exercise, Golden::read).keySet().stream()
        .map(name -> of(exercise, name))
        .toList();
  }

  /** Returns all but the case "worked", for a check that has that one in its source. */
  public static List<Golden> others(String exercise) {
    return all(exercise).stream().filter(golden -> !golden.name.equals("worked")).toList();
  }

  public String name() {
    return name;
  }

  public boolean has(String key) {
    return values.has(key);
  }

  public String text(String key) {
    return values.get(key).getAsString();
  }

  public int count(String key) {
    return values.get(key).getAsInt();
  }

  public double number(String key) {
    return values.get(key).getAsDouble();
  }

  public double[] vector(String key) {
    return toVector(values.get(key));
  }

  public double[][] matrix(String key) {
    return entries(values.get(key)).map(Golden::toVector).toArray(double[][]::new);
  }

  public int[] indices(String key) {
    return toIndices(values.get(key));
  }

  public List<int[]> batches(String key) {
    return entries(values.get(key)).map(Golden::toIndices).toList();
  }

  /** Returns ", with key = value" and so on, for a message. */
  public String describe(String... keys) {
    return Arrays.stream(keys)
        .map(key -> key + " = " + shown(values.get(key)))
        .collect(Collectors.joining(", ", keys.length == 0 ? "" : ", with ", ""));
  }

  private static String shown(JsonElement value) {
    return value.isJsonArray()
        ? Numbers.show(entries(value).map(Golden::shown).toArray())
        : Numbers.show(value.getAsDouble());
  }

  public Dataset data() {
    return Dataset.of(matrix("x"), vector("y"));
  }

  public Fit fit() {
    return new Fit(vector("theta"), data());
  }

  private static double[] toVector(JsonElement array) {
    JsonArray entries = array.getAsJsonArray();
    double[] vector = new double[entries.size()];
    Arrays.setAll(vector, j -> entries.get(j).getAsDouble());
    return vector;
  }

  private static int[] toIndices(JsonElement array) {
    return entries(array).mapToInt(JsonElement::getAsInt).toArray();
  }

  private static Stream<JsonElement> entries(JsonElement array) {
    return array.getAsJsonArray().asList().stream();
  }

  private static JsonObject read(String exercise) {
    return resource("chapters.txt")
        .orElseThrow()
        .lines()
        .flatMap(chapter -> resource(chapter + "/" + exercise + "/golden.json").stream())
        .map(text -> parse(text).getAsJsonObject("cases"))
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(exercise + " has no golden.json"));
  }

  /** Gson's own tree keeps a number as text, and a search would parse each a thousand times. */
  private static JsonObject parse(String text) {
    Gson gson = new GsonBuilder().serializeSpecialFloatingPointValues().create();
    return gson.toJsonTree(gson.fromJson(text, Object.class)).getAsJsonObject();
  }

  private static Optional<String> resource(String name) {
    try (InputStream file = Golden.class.getResourceAsStream("/course/" + name)) {
      return file == null ? Optional.empty() : Optional.of(new String(file.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
