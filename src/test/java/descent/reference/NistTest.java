package descent.reference;

import static org.assertj.core.api.Assertions.assertThat;

import descent.core.Dataset;
import descent.losses.NormalEquation;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The closed form on NIST's certified linear regressions (Statistical Reference Datasets). */
class NistTest {
  private static final Pattern CERTIFIED = Pattern.compile(" +B(\\d+) +(\\S+) +\\S+ *");
  private static final int FIRST_DATA_LINE = 61;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Norris",
        "Pontius",
        "NoInt1",
        "NoInt2",
        "Filip",
        "Longley",
        "Wampler1",
        "Wampler2",
        "Wampler3",
        "Wampler4",
        "Wampler5"
      })
  void every_parameter_has_five_correct_digits(String name) throws IOException {
    List<String> lines = Files.readAllLines(ReferenceData.file("nist/" + name + ".dat"));
    Map<Integer, Double> certified = new TreeMap<>();
    lines.stream()
        .map(CERTIFIED::matcher)
        .filter(Matcher::matches)
        .forEach(b -> certified.put(Integer.valueOf(b.group(1)), Double.valueOf(b.group(2))));
    List<double[]> rows =
        lines.stream()
            .skip(FIRST_DATA_LINE - 1)
            .filter(line -> !line.isBlank())
            .map(line -> Stream.of(line.strip().split(" +")).mapToDouble(Double::valueOf).toArray())
            .toList();
    double[][] x =
        rows.stream().map(row -> features(row, certified.keySet())).toArray(double[][]::new);
    double[] theta =
        NormalEquation.solve(Dataset.of(x, rows.stream().mapToDouble(row -> row[0]).toArray()));

    List<Double> expected = List.copyOf(certified.values());
    double worst =
        IntStream.range(0, theta.length)
            .mapToDouble(j -> Math.abs(theta[j] / expected.get(j) - 1))
            .max()
            .orElseThrow();
    System.out.printf("%s: %.1f correct digits%n", name, Math.min(15, -Math.log10(worst)));
    assertThat(worst).isLessThan(1e-5);
  }

  /** With one predictor, Bk multiplies its k-th power; with several, the k-th predictor. */
  private static double[] features(double[] row, Set<Integer> parameters) {
    return parameters.stream()
        .mapToDouble(k -> row.length == 2 || k == 0 ? Math.pow(row[1], k) : row[k])
        .toArray();
  }
}
