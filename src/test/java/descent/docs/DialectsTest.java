package descent.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import descent.core.Method;
import descent.course.Course;
import descent.rules.Rule;
import descent.rules.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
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
 * runs here; PyTorch's and optax's runs were recorded by {@code src/oracle/*_runs.py}.
 */
class DialectsTest {
  /** What an argument with no default is given. */
  private static final double REQUIRED = 0.1;

  static Stream<Arguments> rowsMarkedAsRun() {
    return Page.LIBRARIES.entrySet().stream()
        .filter(library -> library.getValue().endsWith(", run"))
        .flatMap(
            library ->
                Arrays.stream(Method.values())
                    .map(method -> method.name().toLowerCase(Locale.ROOT))
                    .map(family -> Arguments.of(library.getKey(), family)));
  }

  @ParameterizedTest
  @MethodSource("rowsMarkedAsRun")
  void the_library_follows_the_form_ascribed_to_it_and_no_other(String library, String name)
      throws IOException {
    Path file = Path.of("src/test/resources/library-runs", library + ".json");
    JsonObject runs =
        JsonParser.parseString(
                Files.readString(
                    library.equals("Tribuo") ? file.resolveSibling("PyTorch.json") : file))
            .getAsJsonObject()
            .getAsJsonObject("cases");
    double[] gradients =
        new Gson()
            .fromJson(
                runs.asMap().values().iterator().next().getAsJsonObject().get("gradients"),
                double[].class);
    double[] actual =
        library.equals("Tribuo")
            ? runTribuo(name, gradients)
            : new Gson()
                .fromJson(runs.getAsJsonObject(library + " " + name).get("path"), double[].class);
    Page family = Page.of(Course.find(name)).orElseThrow();
    List<String> row = family.rows().get(library);
    List<String> followed = new ArrayList<>();
    family
        .forms()
        .forEach(
            (form, lines) -> {
              double[] path =
                  follow(
                      family.form(form), row.get(1), gradients, name.matches("momentum|nesterov"));
              if (IntStream.range(0, path.length)
                  .allMatch(t -> Math.abs(path[t] / actual[t] - 1) < 1e-9)) {
                followed.add(form);
              }
            });
    assertThat(followed)
        .as("%s's path %s", library, Arrays.toString(actual))
        .containsExactly(row.get(0));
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

  private static double[] follow(Rule form, String defaults, double[] gradients, boolean decays) {
    Run run = new Run(form, 1);
    run.set("μ", 0.9);
    for (String setting : defaults.split(", ")) {
      String[] sides = setting.split(" = ");
      run.set(sides[0], sides[1].equals("?") ? REQUIRED : Double.parseDouble(sides[1]));
    }
    double firstRate = run.get("η", 0);
    double[] theta = {0};
    double[] path = new double[gradients.length];
    for (int t = 0; t < path.length; t++) {
      double[] gradient = {gradients[t]};
      run.step(theta, anywhere -> gradient, decays ? firstRate / (t + 1) : firstRate);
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
