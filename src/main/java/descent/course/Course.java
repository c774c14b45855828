package descent.course;

import com.google.gson.Gson;
import com.google.gson.reflect.TypeToken;
import descent.io.BadInput;
import descent.io.Launcher;
import descent.io.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The exercises, in the order in which they are meant to be solved. */
public final class Course {
  /** The build writes this from the descriptors, so that no run has to read them all. */
  public static final String INDEX = "course/index.json";

  /** Every built-in optimizer's rule by id, which even a handout has, so that it credits alike. */
  public static final String RULES = "course/rules.json";

  private static final Map<String, String> ADDED_SOLUTIONS = new ConcurrentHashMap<>();
  private static final Map<String, OwnReadings> OWN_READINGS = new ConcurrentHashMap<>();
  private static final List<Exercise> SHIPPED =
      List.of(new Gson().fromJson(Bundle.text(INDEX), Exercise[].class));
  private static volatile List<Exercise> exercises = SHIPPED;

  /** They take seconds, so they are taken only for a wrong answer or a jar, and only once. */
  private static final class OwnReadings {
    final String basis;
    private final Supplier<String> taker;
    private String json;

    OwnReadings(String basis, Supplier<String> taker) {
      this.basis = basis;
      this.taker = taker;
    }

    synchronized String json() {
      json = json == null ? taker.get() : json;
      return json;
    }
  }

  private Course() {}

  /**
   * Says how an added exercise's readings are taken. {@code basis} is the text they follow from.
   */
  public static void readWhenNeeded(Exercise exercise, String basis, Supplier<String> taker) {
    OWN_READINGS.put(exercise.id(), new OwnReadings(basis, taker));
  }

  /** Returns the exercise with its readings, which an added one may not have had yet. */
  public static Exercise withReadings(Exercise exercise) {
    OwnReadings own = OWN_READINGS.get(exercise.id());
    return own == null || exercise.ownChecks() == null
        ? exercise
        : exercise.with(exercise.ownChecks().with(own.json()));
  }

  public static List<Exercise> exercises() {
    return exercises;
  }

  /** Returns what is assigned when nothing is named: the core course, and an instructor's own. */
  public static List<Exercise> core() {
    return exercises.stream().filter(exercise -> !exercise.elective()).toList();
  }

  /**
   * Adds an instructor's exercise at the end of its chapter, in place of any with its id or class.
   * So a private exercise keeps working when the course gains an elective of the same name.
   */
  public static synchronized void add(Exercise exercise, Optional<String> solution) {
    List<Exercise> all = new ArrayList<>(exercises);
    List<String> replaced =
        all.stream()
            .filter(
                other ->
                    other.id().equals(exercise.id())
                        || other.className().equalsIgnoreCase(exercise.className()))
            .map(Exercise::id)
            .toList();
    all.removeIf(
        other ->
            replaced.contains(other.id())
                || (other.elective() && !Collections.disjoint(other.needs(), replaced)));
    int last = all.stream().map(Exercise::chapter).toList().lastIndexOf(exercise.chapter());
    all.add(last < 0 ? all.size() : last + 1, exercise);
    exercises = List.copyOf(all);
    solution.ifPresent(text -> ADDED_SOLUTIONS.put(exercise.id(), text));
  }

  /** Goes back to the exercises that the tool came with. */
  public static synchronized void forgetAdded() {
    exercises = SHIPPED;
    ADDED_SOLUTIONS.clear();
    OWN_READINGS.clear();
  }

  /** Returns the solutions of the exercises that were added, by id. No jar ever holds them. */
  static Map<String, String> addedSolutions() {
    return ADDED_SOLUTIONS;
  }

  public static Map<String, OptimizerFacts> allRules() {
    return BuiltIn.RULES;
  }

  /** Apart, so that only those who ask wait for it. */
  private static final class BuiltIn {
    static final Map<String, OptimizerFacts> RULES =
        Collections.unmodifiableMap(
            new Gson()
                .fromJson(
                    Bundle.text(Course.RULES), new TypeToken<Map<String, OptimizerFacts>>() {}));
  }

  public static List<String> chapters() {
    return exercises.stream().map(Exercise::chapter).distinct().toList();
  }

  /** Says whether a package is one of the chapters. */
  public static boolean isChapter(String packageName) {
    return packageName.startsWith("descent.")
        && exercises.stream().anyMatch(exercise -> exercise.packageName().equals(packageName));
  }

  /** Returns nothing for an exercise that a handout leaves out. */
  public static Optional<Exercise> withId(String id) {
    return exercises.stream().filter(exercise -> exercise.id().equals(id)).findFirst();
  }

  /** Finds an exercise by its id, in any letter case, or suggests the nearest. */
  public static Exercise find(String id) {
    String wanted = id.toLowerCase(Locale.ROOT);
    Optional<Exercise> found = withId(wanted);
    if (found.isPresent()) {
      return found.get();
    }
    String nearest = Text.nearest(wanted, exercises.stream().map(Exercise::id).toList());
    throw new BadInput(
        "There is no exercise '%s'. Did you mean '%s'? %s list shows them all."
            .formatted(id, nearest, Launcher.kata()));
  }

  /** Returns the exercise, after those that it needs and those that they need. */
  public static List<Exercise> withParts(Exercise exercise) {
    Stream<Exercise> parts = exercise.needs().stream().flatMap(id -> withParts(find(id)).stream());
    return Stream.concat(parts, Stream.of(exercise)).distinct().toList();
  }

  /** Returns a text that changes whenever the checks of these exercises may have. */
  public static String editionOf(Collection<Exercise> some) {
    return Bundle.edition()
        + some.stream()
            .flatMap(exercise -> withParts(exercise).stream())
            .filter(exercise -> exercise.ownChecks() != null)
            .map(
                exercise ->
                    exercise.ownChecks().sources()
                        + exercise.stub()
                        + exercise.optimizer()
                        + Optional.ofNullable(OWN_READINGS.get(exercise.id()))
                            .map(own -> own.basis)
                            .orElse(""))
            .toList();
  }
}
