package descent.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import descent.course.Course;
import descent.course.Dialect;
import descent.course.Exercise;
import descent.rules.Option;
import descent.rules.Rule;
import descent.rules.Run;
import descent.rules.Setting;
import descent.rules.Symbols;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tribuo.math.LinearParameters;
import org.tribuo.math.StochasticGradientOptimiser;
import org.tribuo.math.la.DenseMatrix;
import org.tribuo.math.la.Tensor;
import org.tribuo.math.optimisers.AdaDelta;
import org.tribuo.math.optimisers.AdaGrad;
import org.tribuo.math.optimisers.RMSProp;
import org.tribuo.math.optimisers.SGD;

/**
 * Holds each row that the pages mark as run to the library itself, form and defaults alike. Tribuo
 * runs here; the others' runs were recorded by {@code src/oracle/library_runs.py}.
 */
class DialectsTest {
  /** What an argument with no default is given. */
  private static final double REQUIRED = 0.1;

  /** An exercise that shares another's page has no rows of its own. */
  static Stream<Arguments> rowsMarkedAsRun() {
    return Course.exercises().stream()
        .filter(exercise -> exercise.optimizer() != null)
        .flatMap(
            exercise ->
                Page.own(exercise).map(Page::rows).orElse(Map.of()).keySet().stream()
                    .filter(library -> Page.LIBRARIES.get(library).endsWith(", run"))
                    .map(library -> Arguments.of(library, exercise.id())));
  }

  static Stream<Arguments> recordedRows() {
    return rowsMarkedAsRun().filter(row -> LibraryRuns.RECORDED.contains((String) row.get()[0]));
  }

  @ParameterizedTest
  @MethodSource("rowsMarkedAsRun")
  void the_library_follows_the_form_ascribed_to_it_and_no_other(String library, String id) {
    Exercise exercise = Course.find(id);
    Map<String, Double> defaults = defaults(library, exercise);
    assertThat(Page.forms(exercise).values())
        .filteredOn(
            form ->
                library.equals("Tribuo")
                    ? isTribuos(form.facts().rule(), id, defaults)
                    : isRecorded(form.facts().rule(), library, exercise))
        .extracting(Dialect::form)
        .containsExactly(row(library, exercise).get(0));
  }

  @ParameterizedTest
  @MethodSource("recordedRows")
  void each_option_does_what_the_librarys_does_alone_and_with_the_others(
      String library, String id) {
    Exercise exercise = Course.find(id);
    List<String> row = row(library, exercise);
    Rule form = Page.forms(exercise).get(row.get(0)).facts().rule();
    Map<String, double[]> paths = LibraryRuns.of(library, exercise).paths();
    assertThat(paths.keySet()).containsAll(row.subList(2, row.size()));
    assertThat(paths)
        .allSatisfy(
            (ids, path) -> {
              assertThat(agree(longRun(form, ids, library, exercise), path)).as(ids).isTrue();
              assertThat(agree(paths.get(""), path)).as(ids).isEqualTo(ids.isEmpty());
            });
  }

  @ParameterizedTest
  @MethodSource("recordedRows")
  void a_call_that_is_said_to_match_another_library_does(String library, String id) {
    Exercise exercise = Course.find(id);
    assertThat(LibraryRuns.of(library, exercise).like())
        .allSatisfy(
            (other, run) ->
                assertThat(
                        agree(run.path(), LibraryRuns.of(other, exercise).like().get(other).path()))
                    .as(run.call())
                    .isTrue());
  }

  private static List<String> row(String library, Exercise exercise) {
    return Page.own(exercise).orElseThrow().rows().get(library);
  }

  /** A row does not list the momentum that its run was given, or another form's settings. */
  private static Map<String, Double> defaults(String library, Exercise exercise) {
    Map<String, Double> defaults =
        new HashMap<>(Map.of(Symbols.RATE, REQUIRED, "γ", REQUIRED, "μ", 0.9, "ψ", 0.004));
    Page.forms(exercise).values().stream()
        .flatMap(form -> form.offers().stream())
        .filter(offer -> offer.library().equals(library))
        .forEach(offer -> defaults.putAll(offer.defaults()));
    return defaults;
  }

  /** Tribuo's momentum runs at a falling rate, which is what tells its forms apart. */
  private static boolean isTribuos(Rule form, String id, Map<String, Double> defaults) {
    double[] gradients = LibraryRuns.of("PyTorch", Course.find(id)).fewGradients();
    return agree(
        follow(form, defaults, gradients, id.matches("momentum|nesterov") ? 1 : 0),
        runTribuo(id, gradients));
  }

  private static boolean isRecorded(Rule form, String library, Exercise exercise) {
    LibraryRuns runs = LibraryRuns.of(library, exercise);
    Map<String, Double> defaults = defaults(library, exercise);
    return agree(follow(form, defaults, runs.fewGradients(), 0), runs.atDefaults())
        && agree(
            tenths(follow(form, defaults, runs.gradients(), 0)), runs.like().get(library).path())
        && agree(longRun(form, "", library, exercise), runs.paths().get(""));
  }

  private static double[] longRun(Rule form, String ids, String library, Exercise exercise) {
    List<Option> options =
        Dialect.options().stream().filter(o -> List.of(ids.split(" ")).contains(o.id())).toList();
    Rule rule = Option.compose(form, options);
    LibraryRuns runs = LibraryRuns.of(library, exercise);
    Map<String, Double> settings = defaults(library, exercise);
    runs.settings().forEach((name, value) -> settings.put(symbolOf(name, rule), value));
    for (Option option : options.stream().filter(o -> o.setting() != null).toList()) {
      option.calls().get(library).values().stream()
          .filter(Double.class::isInstance)
          .forEach(value -> settings.put(symbolOf(option.setting().name(), rule), (Double) value));
      // An option that gives state its start overrides the library's default.
      rule.starts().stream()
          .filter(start -> start.value().text().equals(option.setting().symbol()))
          .forEach(start -> settings.remove(start.target()));
    }
    return tenths(follow(rule, settings, runs.gradients(), 0.1));
  }

  private static double[] tenths(double[] path) {
    return IntStream.range(0, path.length / 10).mapToDouble(k -> path[10 * k + 9]).toArray();
  }

  private static String symbolOf(String name, Rule rule) {
    return rule.settings().stream()
        .filter(setting -> setting.name().equals(name))
        .map(Setting::symbol)
        .findFirst()
        .orElse(name.equals("rate") ? Symbols.RATE : Symbols.of(name));
  }

  private static boolean agree(double[] path, double[] actual) {
    return IntStream.range(0, path.length)
        .allMatch(t -> Math.abs(path[t] - actual[t]) <= 1e-9 * Math.abs(actual[t]));
  }

  @ParameterizedTest
  @ValueSource(strings = {"momentum", "nesterov"})
  void sutskevers_form_is_the_courses_rule(String id) {
    Run his = new Run(Page.forms(Course.find(id)).get("Sutskever's").facts().rule(), 1, 0.7);
    Run ours = new Run(Course.find(id).optimizer().rule(), 1, 0.7);
    double[] hisTheta = {1};
    double[] ourTheta = {1};
    for (int step = 1; step <= 5; step++) {
      his.step(hisTheta, at -> new double[] {Math.sinh(at[0])}, 0.3 / step);
      ours.step(ourTheta, at -> new double[] {Math.sinh(at[0])}, 0.3 / step);
      assertThat(hisTheta[0]).isCloseTo(ourTheta[0], within(1e-14));
    }
  }

  private static double[] follow(
      Rule form, Map<String, Double> settings, double[] gradients, double decay) {
    Run run = new Run(form, 1);
    settings.forEach(run::set);
    double firstRate = settings.get(Symbols.RATE);
    double[] theta = {0};
    double[] path = new double[gradients.length];
    for (int t = 0; t < path.length; t++) {
      double[] gradient = {gradients[t]};
      run.step(theta, anywhere -> gradient, firstRate / (1 + decay * t));
      path[t] = theta[0];
    }
    return path;
  }

  private static double[] runTribuo(String family, double[] gradients) {
    StochasticGradientOptimiser optimiser =
        switch (family) {
          case "sgd" -> SGD.getSimpleSGD(REQUIRED);
          case "momentum" -> SGD.getLinearDecaySGD(REQUIRED, 0.9, SGD.Momentum.STANDARD);
          case "nesterov" -> SGD.getLinearDecaySGD(REQUIRED, 0.9, SGD.Momentum.NESTEROV);
          case "adagrad" -> new AdaGrad(REQUIRED);
          case "rmsprop" -> new RMSProp(REQUIRED, REQUIRED);
          case "adadelta" -> new AdaDelta();
          case "adam" -> new org.tribuo.math.optimisers.Adam();
          default -> throw new AssertionError("Tribuo has no " + family);
        };
    LinearParameters parameters = new LinearParameters(1, 1);
    optimiser.initialise(parameters);
    double[] path = new double[gradients.length];
    for (int t = 0; t < path.length; t++) {
      // Tribuo passes round the direction of descent, which is minus the gradient.
      Tensor[] downhill = {DenseMatrix.createDenseMatrix(new double[][] {{-gradients[t]}})};
      parameters.update(optimiser.step(downhill, 1));
      path[t] = parameters.getWeightMatrix().get(0, 0);
    }
    return path;
  }
}
