package descent.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import descent.course.Course;
import descent.course.Teaching;
import descent.course.rules.UpdateRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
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
 * runs here; PyTorch's and optax's runs were recorded by {@code src/oracle/*_runs.py}.
 */
class DialectsTest {
  private static final double REQUIRED_RATE = 0.1;
  private static final Dialects DIALECTS = Dialects.read();

  static Stream<Arguments> rowsMarkedAsRun() {
    return DIALECTS.libraries().entrySet().stream()
        .filter(library -> library.getValue().endsWith(", run"))
        .flatMap(
            library ->
                DIALECTS.families().keySet().stream()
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
    Dialects.Family family = DIALECTS.families().get(name);
    List<String> row = family.rows().get(library);
    List<String> followed = new ArrayList<>();
    family
        .forms()
        .forEach(
            (form, lines) -> {
              double[] path =
                  follow(lines, row.get(1), gradients, name.matches("momentum|nesterov"));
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
    UpdateRule his = UpdateRule.parse(DIALECTS.families().get(id).forms().get("Sutskever's"));
    UpdateRule ours = UpdateRule.parse(Teaching.rule(Course.find(id)));
    Map<String, Double> hisValues = new HashMap<>(Map.of("θ", 1.0, "μ", 0.7));
    Map<String, Double> ourValues = new HashMap<>(Map.of("θ", 1.0, "γ", 0.7));
    for (int step = 1; step <= 5; step++) {
      hisValues.put("η", 0.3 / step);
      ourValues.put("η", 0.3 / step);
      his.step(hisValues, Math::sinh);
      ours.step(ourValues, Math::sinh);
      assertThat(hisValues.get("θ")).isCloseTo(ourValues.get("θ"), within(1e-14));
    }
  }

  private static double[] follow(
      List<String> lines, String defaults, double[] gradients, boolean decays) {
    Map<String, Double> values = new HashMap<>(Map.of("θ", 0.0, "μ", 0.9));
    for (String setting : defaults.split(", ")) {
      String[] sides = setting.split(" = ");
      values.put(sides[0], sides[1].equals("?") ? REQUIRED_RATE : Double.parseDouble(sides[1]));
    }
    double firstRate = values.get("η");
    double[] path = new double[gradients.length];
    for (int t = 0; t < path.length; t++) {
      double gradient = gradients[t];
      values.put("η", decays ? firstRate / (t + 1) : firstRate);
      UpdateRule.parse(lines).step(values, anywhere -> gradient);
      path[t] = values.get("θ");
    }
    return path;
  }

  private static double[] runTribuo(String family, double[] gradients) {
    StochasticGradientOptimiser optimiser =
        switch (family) {
          case "sgd" -> SGD.getSimpleSGD(REQUIRED_RATE);
          case "momentum" -> SGD.getLinearDecaySGD(REQUIRED_RATE, 0.9, SGD.Momentum.STANDARD);
          case "nesterov" -> SGD.getLinearDecaySGD(REQUIRED_RATE, 0.9, SGD.Momentum.NESTEROV);
          case "adagrad" -> new AdaGrad(REQUIRED_RATE);
          case "rmsprop" -> new RMSProp(REQUIRED_RATE, 0.9);
          case "adadelta" -> new AdaDelta();
          default -> new org.tribuo.math.optimisers.Adam();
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
