package descent.diagnosis;

import descent.core.Dataset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** Three rows and two columns, with a name for each number: x₀₁ is feature 1 of row 0. */
public record SmallFit(double[] theta, Dataset data, Map<String, Double> names) {
  public static final String NOTE = "That is for 3 rows and 2 columns.";
  public static final String RESIDUALS = eachRow("rᵢ = xᵢ₀θ₀ + xᵢ₁θ₁ − yᵢ", "\n") + "\n";

  private static final String INDICES = "₀₁₂";

  /** The residuals have both signs. */
  public static SmallFit of(Examination exam) {
    double[] theta = exam.near(new double[] {1.7, -0.6});
    double[][] x = {
      exam.near(new double[] {2.3, 1.1}),
      exam.near(new double[] {-0.8, 3.1}),
      exam.near(new double[] {1.4, -1.9})
    };
    double[] y = exam.near(new double[] {5.9, -4.7, 0.45});
    Map<String, Double> names = new HashMap<>(Map.of("N", 3.0, "θ₀", theta[0], "θ₁", theta[1]));
    for (int i = 0; i < x.length; i++) {
      names.put("y" + INDICES.charAt(i), y[i]);
      names.put("x" + INDICES.charAt(i) + "₀", x[i][0]);
      names.put("x" + INDICES.charAt(i) + "₁", x[i][1]);
    }
    return new SmallFit(theta, Dataset.of(x, y), names);
  }

  /** Writes a text out for each row in place of ᵢ, with {@code between} between them. */
  public static String eachRow(String text, String between) {
    return "₀₁₂"
        .chars()
        .mapToObj(index -> text.replace('ᵢ', (char) index))
        .collect(Collectors.joining(between));
  }

  /** Returns the sum of a term over the rows, in brackets. */
  public static String sum(String term) {
    return "(" + eachRow(term, " + ") + ")";
  }

  /** Names an array's entries: g₀, g₁. */
  public static Map<String, Double> entries(String letter, double[] numbers) {
    Map<String, Double> entries = new HashMap<>();
    for (int i = 0; i < numbers.length; i++) {
      entries.put(letter + INDICES.charAt(i), numbers[i]);
    }
    return entries;
  }

  /** Returns a copy, for the student's code to have. */
  @Override
  public double[] theta() {
    return theta.clone();
  }

  @Override
  public Dataset data() {
    return Dataset.of(
        Arrays.stream(data.x()).map(double[]::clone).toArray(double[][]::new), data.y().clone());
  }

  public Map<String, Double> with(Map<String, Double> more) {
    Map<String, Double> all = new HashMap<>(names);
    all.putAll(more);
    return all;
  }

  /**
   * Says whether some code leaves the rows as they were, and θ too unless it is meant to move it.
   */
  public boolean isLeftAloneBy(BiConsumer<double[], Dataset> code, boolean movesTheta) {
    double[] given = theta();
    Dataset rows = data();
    code.accept(given, rows);
    return (movesTheta || Arrays.equals(given, theta))
        && Arrays.deepEquals(rows.x(), data.x())
        && Arrays.equals(rows.y(), data.y());
  }
}
