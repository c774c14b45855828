package descent.scenes;

import static java.nio.charset.StandardCharsets.UTF_8;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.OptimizerFacts;
import descent.io.BadInput;
import descent.lab.Box;
import descent.rules.Range;
import descent.rules.Rule;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * All that decides a picture of optimizers, read from an address such as {@code
 * problem=saddle&steps=40}.
 */
public final class View {
  private static final String ANY = "[-1e6, 1e6]";
  private static final String ANY_RATE = "(0, 1e6]";
  private static final String VALLEY = "valley";
  private static final String STEPS = "steps";
  private static final double[] RATES = Dial.decades(-5, 2);
  private static final double[] LENGTHS =
      DoubleStream.of(Dial.decades(0, 3)).filter(stop -> stop == Math.rint(stop)).toArray();

  /** One optimizer in the picture. */
  public record Runner(String id, Rule rule, double rate, double[] settings) {}

  private final Map<String, String> given = new HashMap<>();
  private final List<Dial> dials = new ArrayList<>();
  private final List<Runner> runners = new ArrayList<>();
  private final Map<String, String> faults = new LinkedHashMap<>();
  private final String problem;
  private final double rotation;
  private final Landscape landscape;
  private final double noise;
  private final int steps;
  private final double[] start;

  private View(String address, String id, Map<String, OptimizerFacts> rules) {
    given.putAll(entries(address));
    problem = readProblem();
    boolean valley = VALLEY.equals(problem);
    double condition =
        valley ? dial("condition", "condition number", 25, "[1, 1e6]", Dial.decades(0, 3)) : 1;
    rotation =
        valley
            ? dial("rotation", "rotation, degrees", 0, "[-360, 360]", Dial.evenly(-90, 90, 36))
            : 0;
    landscape = landscapeOf(condition);
    noise =
        dial(
            "noise",
            "gradient noise",
            0,
            "[0, 1000]",
            new double[] {0, 0.01, 0.03, 0.1, 0.2, 0.3, 0.5, 1, 2, 3, 5, 10});
    steps = (int) dial(STEPS, "steps", 60, "[1, 1000]", LENGTHS);
    Box box = landscape.box();
    start =
        new double[] {
          dial(
              "x", "start θ₀", landscape.start()[0], ANY, Dial.evenly(box.left(), box.right(), 40)),
          dial("y", "start θ₁", landscape.start()[1], ANY, Dial.evenly(box.bottom(), box.top(), 30))
        };
    for (String name :
        new LinkedHashSet<>(List.of((id + "," + given.getOrDefault("with", "")).split(",+")))) {
      if (rules.get(name) == null) {
        faults.put("with", "There is no optimizer '" + name + "' here. Choose another.");
      } else {
        runners.add(readRunner(name, rules.get(name)));
      }
    }
  }

  /** {@code id} is the optimizer in view. Whatever the address leaves out is as usual. */
  public static View of(String address, String id, Map<String, OptimizerFacts> rules) {
    return new View(address, id, rules).requireSound();
  }

  public static View of(String address, Exercise exercise) {
    return despiteFaults(address, exercise).requireSound();
  }

  /** Takes whatever is wrong in the address to be as usual, and lists it in {@link #faults}. */
  public static View despiteFaults(String address, Exercise exercise) {
    Map<String, OptimizerFacts> rules = new HashMap<>(Course.allRules());
    Course.exercises().forEach(each -> rules.put(each.id(), each.optimizer()));
    return new View(address, exercise.id(), rules);
  }

  public static Map<String, String> entries(String address) {
    Map<String, String> entries = new HashMap<>();
    for (String entry : StringUtils.split(address, '&')) {
      entries.put(
          StringUtils.substringBefore(entry, "="),
          URLDecoder.decode(StringUtils.substringAfter(entry, "="), UTF_8));
    }
    return entries;
  }

  private View requireSound() {
    if (!faults.isEmpty()) {
      throw new BadInput(faults.values().iterator().next());
    }
    return this;
  }

  private String readProblem() {
    String name = given.getOrDefault("problem", VALLEY);
    if (Landscape.TITLES.containsKey(name)) {
      return name;
    }
    String known = String.join(", ", Landscape.TITLES.keySet());
    faults.put("problem", "There is no problem '" + name + "'. Choose from " + known + ".");
    return VALLEY;
  }

  private Landscape landscapeOf(double condition) {
    return switch (problem) {
      case "rosenbrock" -> Landscape.rosenbrock();
      case "saddle" -> Landscape.saddle();
      case "kinks" -> Landscape.kinks();
      case "paper" -> Landscape.paper();
      default -> Landscape.valley(condition, rotation).withStartTurned(rotation);
    };
  }

  private Runner readRunner(String id, OptimizerFacts facts) {
    int place = dials.size();
    double[] settings =
        facts.settings().stream()
            .mapToDouble(
                s ->
                    dial(
                        id + "." + s.name(),
                        s.symbol(),
                        s.usual(),
                        s.interval(),
                        Dial.across(s.range())))
            .toArray();
    boolean chosen = Range.parse(ANY_RATE).contains(number(id + ".rate"));
    double usual = chosen ? facts.rate() : bestRate(id, facts, settings);
    double rate = dial(id + ".rate", "rate η", usual, ANY_RATE, RATES);
    dials.add(place, dials.remove(dials.size() - 1));
    return new Runner(id, facts.rule(), rate, settings);
  }

  /** No one rate suits every problem, so the first that a student sees is the best of a few. */
  private double bestRate(String id, OptimizerFacts facts, double[] settings) {
    return DoubleStream.of(1e-4, 3e-4, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30)
        .mapToObj(
            rate ->
                Map.entry(
                    rate,
                    Track.ofRule(this, new Runner(id, facts.rule(), rate, settings)).meanLogLoss()))
        .min(Map.Entry.comparingByValue())
        .orElseThrow()
        .getKey();
  }

  private double dial(String name, String label, double usual, String interval, double[] stops) {
    double value = given.containsKey(name) ? number(name) : usual;
    Range range = Range.parse(interval);
    if (!range.contains(value)) {
      faults.put(
          name, "%s must be %s, but is '%s'.".formatted(name, range.describe(), given.get(name)));
      value = usual;
    }
    value = STEPS.equals(name) ? Math.floor(value) : value;
    dials.add(new Dial(name, label, value, usual, stops));
    return value;
  }

  private double number(String name) {
    return NumberUtils.toDouble(given.get(name), Double.NaN);
  }

  /** Returns what is wrong with the address, by the name of the entry. */
  public Map<String, String> faults() {
    return faults;
  }

  public String problem() {
    return problem;
  }

  public Landscape landscape() {
    return landscape;
  }

  public List<Dial> dials() {
    return dials;
  }

  /** Returns the optimizer in view, and then those that are drawn with it. */
  public List<Runner> runners() {
    return runners;
  }

  /** Returns the address with every number in it. */
  public String address() {
    return dials.stream()
        .map(dial -> "&" + dial.name() + "=" + dial.value())
        .collect(Collectors.joining("", "problem=" + problem, ""));
  }

  /** Returns one step's noise. It turns with the valley, so that turning changes nothing else. */
  double[] noise(Random random) {
    double[] drawn = {noise * random.nextGaussian(), noise * random.nextGaussian()};
    return Landscape.turned(drawn, rotation);
  }

  int steps() {
    return steps;
  }

  double[] start() {
    return start.clone();
  }
}
