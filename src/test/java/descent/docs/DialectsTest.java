package descent.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import descent.course.Course;
import descent.io.Storage;
import descent.rules.Rule;
import descent.rules.Run;
import descent.rules.Setting;
import descent.rules.Symbols;
import java.nio.file.Path;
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
 * runs here; PyTorch's and optax's runs were recorded by {@code src/oracle/library_runs.py}.
 */
class DialectsTest {
  /** What an argument with no default is given. */
  private static final double REQUIRED = 0.1;

  private record Runs(
      double[] fewGradients,
      double[] atDefaults,
      Map<String, Double> settings,
      double[] gradients,
      double[] path) {
    static Runs of(String library, String id) {
      Path file = Path.of("src", Course.find(id).resource(library + ".json"));
      assertThat(file).as("Run: python src/oracle/library_runs.py %s %s", library, id).exists();
      JsonObject cases =
          JsonParser.parseString(Storage.read(file)).getAsJsonObject().getAsJsonObject("cases");
      return new Gson().fromJson(cases.get("runs"), Runs.class);
    }
  }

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

  @ParameterizedTest
  @MethodSource("rowsMarkedAsRun")
  void the_library_follows_the_form_ascribed_to_it_and_no_other(String library, String name) {
    Page family = Page.of(Course.find(name)).orElseThrow();
    List<String> row = family.rows().get(library);
    // A row does not list the momentum that its run was given, or another form's settings.
    Map<String, Double> defaults = new HashMap<>(Map.of("μ", 0.9, "ψ", 0.004));
    for (String setting : row.get(1).split(", ")) {
      String[] sides = setting.split(" = ");
      defaults.put(sides[0], sides[1].equals("?") ? REQUIRED : Double.parseDouble(sides[1]));
    }
    assertThat(family.forms().keySet())
        .filteredOn(
            form ->
                library.equals("Tribuo")
                    ? isTribuos(family.form(form), name, defaults)
                    : isRecorded(family.form(form), library, name, defaults))
        .containsExactly(row.get(0));
  }

  /** Tribuo's momentum runs at a falling rate, which is what tells its forms apart. */
  private static boolean isTribuos(Rule form, String name, Map<String, Double> defaults) {
    double[] gradients = Runs.of("PyTorch", name).fewGradients();
    return agree(
        follow(form, defaults, gradients, name.matches("momentum|nesterov") ? 1 : 0),
        runTribuo(name, gradients));
  }

  /** There is a short run at the defaults, and every tenth θ of 300 steps at other settings. */
  private static boolean isRecorded(
      Rule form, String library, String name, Map<String, Double> defaults) {
    Runs runs = Runs.of(library, name);
    Map<String, Double> others = new HashMap<>(defaults);
    runs.settings().forEach((setting, value) -> others.put(symbolOf(setting, name), value));
    double[] path = follow(form, others, runs.gradients(), 0.1);
    return agree(follow(form, defaults, runs.fewGradients(), 0), runs.atDefaults())
        && agree(IntStream.range(0, 30).mapToDouble(k -> path[10 * k + 9]).toArray(), runs.path());
  }

  private static String symbolOf(String name, String id) {
    return Course.find(id).optimizer().settings().stream()
        .filter(setting -> setting.name().equals(name))
        .map(Setting::symbol)
        .findFirst()
        .orElse(name.equals("rate") ? Symbols.RATE : Symbols.of(name));
  }

  private static boolean agree(double[] path, double[] actual) {
    return IntStream.range(0, path.length).allMatch(t -> Math.abs(path[t] / actual[t] - 1) < 1e-9);
  }

  @ParameterizedTest
  @ValueSource(strings = {"momentum", "nesterov"})
  void sutskevers_form_is_the_courses_rule(String id) {
    Run his = new Run(Page.of(Course.find(id)).orElseThrow().form("Sutskever's"), 1, 0.7);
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
