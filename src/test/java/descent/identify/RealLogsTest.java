package descent.identify;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import descent.Proof;
import descent.course.Course;
import descent.rules.Option;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tribuo.math.LinearParameters;
import org.tribuo.math.StochasticGradientOptimiser;
import org.tribuo.math.la.DenseMatrix;
import org.tribuo.math.la.Tensor;
import org.tribuo.math.optimisers.AdaDelta;
import org.tribuo.math.optimisers.AdaGrad;
import org.tribuo.math.optimisers.Adam;
import org.tribuo.math.optimisers.RMSProp;
import org.tribuo.math.optimisers.SGD;

/**
 * Identifies logs of real libraries at random settings. Tribuo runs here. The others' logs are from
 * {@code src/oracle/identify_logs.py} and {@code training_logs.py}; {@code -Dlogs=FOLDER} takes
 * more.
 */
@Proof
class RealLogsTest {
  private static final List<String> TRIBUOS =
      List.of("sgd", "momentum", "nesterov", "adagrad", "rmsprop", "adadelta", "adam");

  /** The options are under PyTorch's names. Where it is grouped, the biases have no decay. */
  private record Truth(
      String library,
      String name,
      Map<String, Double> settings,
      Map<String, Object> options,
      boolean grouped) {
    Truth {
      options = Objects.requireNonNullElse(options, Map.of());
    }

    String id() {
      return name.toLowerCase(Locale.ROOT);
    }
  }

  private enum Result {
    RIGHT,
    /** The rule is named, but the log does not show one of its options. */
    SHORT,
    NO_MATCH,
    WRONG
  }

  @TempDir Path folder;

  @Test
  void nineteen_in_twenty_are_named_and_none_is_misnamed() throws IOException {
    List<Path> files =
        new ArrayList<>(
            FileUtils.listFiles(
                    new File(System.getProperty("logs", "src/test/resources/identify-logs")),
                    null,
                    false)
                .stream()
                .map(File::toPath)
                .sorted()
                .toList());
    Random random = new Random(Long.getLong("seed", 1));
    for (int k = 0; k < 2 * TRIBUOS.size(); k++) {
      files.add(
          Files.writeString(folder.resolve("Tribuo-" + k), tribuosLog(TRIBUOS.get(k / 2), random)));
    }
    List<Result> ofKnownRules = new ArrayList<>();
    List<String> wrong = new ArrayList<>();
    for (Path file : files) {
      Truth truth = new Gson().fromJson(Files.readAllLines(file).get(0), Truth.class);
      Identity identity = Identifier.of(file);
      boolean known = Course.allRules().containsKey(truth.id());
      Result result = judge(truth, identity);
      if (known) {
        ofKnownRules.add(result);
      }
      if (result == Result.WRONG) {
        wrong.add(file.getFileName() + " " + truth + " " + identity.json());
      } else if (known && result != Result.RIGHT) {
        System.out.println(file.getFileName() + " " + truth + " " + identity.json());
      }
    }
    int right = Collections.frequency(ofKnownRules, Result.RIGHT);
    System.out.printf(
        "%d of %d named; %d logs of rules that we lack; %d wrong%n",
        right, ofKnownRules.size(), files.size() - ofKnownRules.size(), wrong.size());
    assertThat(wrong).withFailMessage(() -> String.join("\n", wrong)).isEmpty();
    assertThat(20 * right).isGreaterThanOrEqualTo(19 * ofKnownRules.size());
  }

  private static Result judge(Truth truth, Identity identity) {
    if (identity.matches().isEmpty()) {
      return identity.notes().get(0).startsWith("No ") ? Result.NO_MATCH : Result.WRONG;
    }
    return identity.matches().stream()
        .map(match -> judge(truth, match))
        .min(Comparator.naturalOrder())
        .orElseThrow();
  }

  private static Result judge(Truth truth, FittedRule match) {
    Map<String, Object> found = match.groups().get(0).settings();
    String rule = match.candidate().dialect().rule().replace("torch-", "");
    // AdamW is Adam with an option, and AMSGrad is too.
    boolean named =
        (match.libraries().isEmpty() || match.libraries().contains(truth.library()))
            && (rule.equals(truth.id())
                || (rule.equals("adam") && truth.id().matches("adamw|amsgrad")));

    List<String> on = match.candidate().options().stream().map(Option::id).toList();
    if (!named
        || !hasTheValues(truth, match)
        || (!truth.options().isEmpty() && !truth.options().keySet().containsAll(on))) {
      return Result.WRONG;
    }
    boolean whole =
        rule.equals(truth.id())
            && found.keySet().containsAll(truth.options().keySet())
            && match.groups().size() == (truth.grouped() ? 2 : 1);
    return whole ? Result.RIGHT : Result.SHORT;
  }

  private static boolean hasTheValues(Truth truth, FittedRule match) {
    Map<String, Object> found = match.groups().get(0).settings();
    Map<String, Object> expected = new HashMap<>(truth.settings());
    expected.putAll(truth.options());
    return expected.entrySet().stream()
        .allMatch(
            e ->
                !(found.get(e.getKey()) instanceof Double value)
                    || Math.abs(value / (Double) e.getValue() - 1)
                        <= (match.undetermined().isEmpty() ? 0.01 : 0.2));
  }

  private static String tribuosLog(String name, Random random) {
    double rate = name.equals("adadelta") ? 1 : Math.pow(10, random.nextDouble(-3, -1));
    double decay = random.nextDouble(0.5, 0.97);
    double slow = 1 - Math.pow(10, random.nextDouble(-3, -1.2));
    double epsilon = Math.pow(10, random.nextDouble(-9, -3));
    StochasticGradientOptimiser optimiser =
        switch (name) {
          case "sgd" -> SGD.getSimpleSGD(rate);
          case "momentum" -> SGD.getSimpleSGD(rate, decay, SGD.Momentum.STANDARD);
          case "nesterov" -> SGD.getSimpleSGD(rate, decay, SGD.Momentum.NESTEROV);
          case "adagrad" -> new AdaGrad(rate, epsilon);
          case "rmsprop" -> new RMSProp(rate, decay, epsilon, 0);
          case "adadelta" -> new AdaDelta(decay, epsilon);
          default -> new Adam(rate, decay, slow, epsilon);
        };
    LinearParameters parameters = new LinearParameters(1, 1);
    optimiser.initialise(parameters);
    Map<String, Double> settings =
        Map.of(
            "rate", rate, "mu", decay, "gamma", decay, "beta1", decay, "beta2", slow, "epsilon",
            epsilon);
    StringBuilder log =
        new StringBuilder(
            new Gson().toJson(new Truth("Tribuo", name, settings, null, false))
                + "\ntheta,gradient\n");
    for (int t = 0; t < 50; t++) {
      double theta = parameters.getWeightMatrix().get(0, 0);
      double gradient = theta - 1 + random.nextGaussian();
      log.append(theta).append(',').append(gradient).append('\n');
      parameters.update(
          optimiser.step(
              new Tensor[] {DenseMatrix.createDenseMatrix(new double[][] {{-gradient}})}, 1));
    }
    return log.toString();
  }
}
