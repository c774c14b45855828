package descent.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import descent.checks.support.Quadratic;
import descent.core.Optimizer;
import descent.io.Storage;
import descent.modern.Muon;
import descent.moreoptimizers.Adafactor;
import java.nio.file.Path;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the solutions to the libraries' runs, which {@code src/oracle/matrix_rules.py} records. */
class MatrixRunsTest {
  /** Keras works in float32, and optax works out its decay in it. */
  @ParameterizedTest
  @CsvSource({
    "PyTorch, muon, 1e-13",
    "Keras, muon, 1e-4",
    "PyTorch, adafactor, 1e-13",
    "Keras, adafactor, 1e-4",
    "optax, adafactor, 1e-6"
  })
  void a_library_that_is_set_as_the_page_says_takes_the_same_300_steps(
      String library, String id, double gap) {
    Path file = Path.of("src/test/resources/matrix-runs", library + ".json");
    JsonObject cases =
        JsonParser.parseString(Storage.read(file)).getAsJsonObject().getAsJsonObject("cases");
    int[] shape = new Gson().fromJson(cases.getAsJsonObject(id).get("shape"), int[].class);
    double[][] recorded =
        new Gson().fromJson(cases.getAsJsonObject(id).get("every 50 steps"), double[][].class);
    Optimizer optimizer =
        id.equals("muon")
            ? new Muon(shape[0], shape[1], 0.95)
            : new Adafactor(shape[0], shape[1], 0.8, 0x1p-52, 1e-3, 1);
    int size = shape[0] * shape[1];
    double[] theta = entries(size, Math::cos);
    for (int t : IntStream.rangeClosed(1, 300).toArray()) {
      double[] g = entries(size, k -> Math.sin(t * k * k));
      optimizer.step(theta, new Quadratic(new double[size][size], g), 0.1);
      if (t % 50 == 0) {
        assertThat(theta).as("step %d", t).containsExactly(recorded[t / 50 - 1], within(gap));
      }
    }
  }

  private static double[] entries(int size, IntToDoubleFunction entry) {
    return IntStream.rangeClosed(1, size).mapToDouble(entry).toArray();
  }
}
