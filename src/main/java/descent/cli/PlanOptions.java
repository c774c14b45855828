package descent.cli;

import descent.core.Metric;
import descent.io.BadInput;
import descent.lab.Plan;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that choose the grid's cells. */
final class PlanOptions {
  @Option(
      names = "--rates",
      paramLabel = "R,R",
      description = "Learning rates (default: 1,0.1,0.01,0.001, widened as needed for --data).")
  String rates;

  @Option(
      names = "--batches",
      paramLabel = "B,B",
      description = "Batch sizes, in rows or 'full' (default: 1,32,full).")
  String batches;

  @Option(names = "--steps", paramLabel = "N", description = "Updates a run (default: 1000).")
  int steps = Plan.PAPER.steps();

  @Option(names = "--loss", paramLabel = "mse|mae", description = "The loss (default: mse).")
  Metric metric = Metric.MSE;

  Plan plan(int rows) {
    if (steps < 1) {
      throw new BadInput("--steps must be 1 or more, but is " + steps + ".");
    }
    List<Integer> sizes =
        batches == null
            ? Stream.of(1, Math.min(32, rows), rows).distinct().toList()
            : Numerals.words(batches).map(word -> batch(word, rows)).distinct().toList();
    Plan plan =
        new Plan(
            rates == null
                ? Plan.PAPER.rates()
                : Numerals.words(rates).map(Numerals::rate).distinct().toList(),
            sizes,
            steps,
            metric);
    if (plan.isTooLarge()) {
      throw new BadInput(
          "%d runs of %d steps are past the limit of 2,000 runs or 12 million steps. Ask for fewer."
              .formatted(plan.cells().size(), steps));
    }
    return plan;
  }

  private static int batch(String word, int rows) {
    double size = word.equalsIgnoreCase("full") ? rows : Numerals.parse(word);
    if (!(size >= 1 && size == Math.rint(size))) {
      throw new BadInput(
          "The batch '" + word + "' is not a number of rows. Try --batches 1,32,full");
    }
    if (size > rows) {
      throw new BadInput(
          "The batch %s is larger than the %d training rows. Use 1 to %d, or 'full'."
              .formatted(word, rows, rows));
    }
    return (int) size;
  }
}
