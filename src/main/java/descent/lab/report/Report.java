package descent.lab.report;

import com.google.gson.GsonBuilder;
import descent.core.Dataset;
import descent.core.Method;
import descent.core.Metric;
import descent.io.Pages;
import descent.lab.Cell;
import descent.lab.Curve;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.math3.stat.StatUtils;

/** Writes {@code report.html}: one file, with its numbers and its charting library inside. */
final class Report {
  /** Points on all curves together, which keeps the page under 3 MB. */
  private static final int POINT_BUDGET = 60_000;

  /** The two side pictures need no more rows than this. */
  private static final int SAMPLE_ROWS = 2000;

  /**
   * {@code losses} has an entry for each of the page's steps before the run's last, and then one
   * for that. {@code best} marks an optimizer's best rate at its batch size. {@code place} is null
   * for a run that is not in the grid.
   */
  private record Run(
      String optimizer,
      String name,
      int batch,
      double rate,
      boolean best,
      int steps,
      boolean diverged,
      double[] losses,
      Place place) {}

  /** A run's part in the ranking, over the seeds. */
  private record Place(
      int rank, boolean tied, double score, double low, double high, double reach) {}

  private Report() {}

  static String of(
      Results results,
      Recommendation answer,
      Subject subject,
      String tree,
      Optional<PenaltyPath.Solver> solver)
      throws IOException {
    Dataset training = subject.problem().training();
    Dataset sample =
        training.select(IntStream.range(0, Math.min(SAMPLE_ROWS, training.rows())).toArray());
    int[] steps =
        stepsShown(results.plan().steps(), Math.min(300, POINT_BUDGET / results.curves().size()));

    Map<String, Object> data = new LinkedHashMap<>();
    data.put("subject", subject.name());
    data.put("metric", results.plan().metric());
    data.put("tuned", results.tuned());
    data.put("rates", results.plan().rates());
    data.put("batches", results.plan().batches());
    data.put("steps", steps);
    data.put("floor", results.floor());
    data.put("closedForm", results.comparison().closedFormMse());
    data.put(
        "features",
        subject.features().stream()
            .map(name -> StringUtils.abbreviateMiddle(name, "…", 80))
            .toList());
    data.put("predictions", answer.predictions());
    data.put("runs", runs(results.board(), steps));
    data.put("target", StringUtils.abbreviateMiddle(subject.target(), "…", 40));
    data.put("unit", subject.unit());
    data.put("standardised", subject.standardised());
    data.put("seed", results.seed());
    data.put("bothLosses", bothLosses(results, steps));
    data.put("surface", Surface.of(results, sample));
    data.put("penalty", solver.flatMap(found -> PenaltyPath.of(found, sample)).orElse(null));

    Map<String, Object> page = new HashMap<>();
    page.put("subject", subject);
    page.put("answer", answer);
    page.put("optimum", Recommendation.optimumsName(results.plan()));
    page.put(
        "weights",
        answer.weights().stream()
            .map(
                w ->
                    Map.of(
                        "feature",
                        w.feature(),
                        "value",
                        Double.isNaN(w.value()) ? "" : Amounts.in(subject.unit(), w.value()),
                        "best",
                        Amounts.in(subject.unit(), w.optimum())))
            .toList());
    page.put("tree", tree);
    page.put("plan", results.plan());
    page.put("tuned", results.tuned());
    page.put("runs", results.curves().size());
    page.put("trainingRows", training.rows());
    page.put("validationRows", subject.problem().validation().rows());
    page.put("sampleRows", sample.rows());
    page.put("seed", results.seed());
    page.put("seeds", Results.SEEDS);
    page.put("definition", Advice.definition(results));
    page.put("diverged", results.curves().stream().filter(Curve::diverged).count());
    page.put("findings", results.findings());
    page.put("hasFindings", !results.findings().isEmpty());
    // Gson writes < and > as escapes, so no column's name can close the script.
    page.put("data", new GsonBuilder().serializeSpecialFloatingPointValues().create().toJson(data));
    return Pages.withCharts("report.html", page, "report-view.js", "report.js");
  }

  private static List<Run> runs(Scoreboard board, int[] steps) {
    List<Cell> best = board.atBestRates();
    List<Standing> ranking = board.ranking();
    int tied = board.tied().size();
    List<Run> runs = new ArrayList<>();
    for (Standing each : board.all()) {
      int rank = ranking.indexOf(each) + 1;
      Place place =
          new Place(
              rank, tied > 1 && rank <= tied, each.score(), each.low(), each.high(), each.reach());
      runs.add(
          run(
              each.run(),
              each.cell().variant(),
              each.run().validation(),
              steps,
              best.contains(each.cell()),
              place));
    }
    return runs;
  }

  /** Spaces the steps evenly on a log axis, so the early ones are all there. */
  private static int[] stepsShown(int last, int most) {
    return IntStream.range(0, most)
        .map(i -> (int) Math.round(Math.pow(last, i / (most - 1.0))))
        .distinct()
        .toArray();
  }

  /** Trains on each loss, and judges both by the MSE. */
  private static List<Run> bothLosses(Results results, int[] steps) {
    int batch =
        Collections.min(
            results.plan().batches(), Comparator.comparing(size -> Math.abs(size - 32)));
    List<Supplier<Run>> runs = new ArrayList<>();
    for (Method method : List.of(Method.SGD, Method.ADAM)) {
      for (Metric metric : Metric.values()) {
        Cell cell = new Cell(method, batch, rateFor(metric, method, batch, results), 0);
        runs.add(() -> runOn(metric, cell, steps, results));
      }
    }
    return runs.parallelStream().map(Supplier::get).toList();
  }

  private static Run runOn(Metric metric, Cell cell, int[] steps, Results results) {
    Curve curve = results.comparison().run(cell, results.seed(), metric);
    String name = cell.variant() + " on the " + metric;
    return run(curve, name, curve.mse().validation(), steps, false, null);
  }

  private static double rateFor(Metric metric, Method method, int batch, Results results) {
    if (!results.tuned()) {
      return Collections.min(
          results.plan().rates(), Comparator.comparing(r -> Math.abs(Math.log(r / 0.01))));
    }
    double best = results.bestRate(method, 0, batch);
    if (method == Method.ADAM || metric == results.plan().metric()) {
      return best;
    }
    // The MSE's gradient is the MAE's times about the size of a residual, which Adam divides out.
    double[] targets = results.comparison().problem().training().y();
    double residual = Math.sqrt(StatUtils.sumSq(targets) / targets.length + Double.MIN_NORMAL);
    return BigDecimal.valueOf(metric == Metric.MAE ? best * residual : best / residual)
        .round(new MathContext(1))
        .doubleValue();
  }

  private static Run run(
      Curve curve, String name, double[] losses, int[] steps, boolean best, Place place) {
    Cell cell = curve.cell();
    IntStream shown =
        IntStream.concat(
            Arrays.stream(steps).filter(step -> step < losses.length), IntStream.of(losses.length));
    return new Run(
        cell.optimizer(),
        name,
        cell.batch(),
        cell.rate(),
        best,
        curve.steps(),
        curve.diverged(),
        rounded(shown.filter(step -> step > 0).mapToDouble(step -> losses[step - 1]).toArray()),
        place);
  }

  /** Keeps five digits, which is all that the page shows. */
  static double[] rounded(double[] values) {
    return Arrays.stream(values)
        .map(
            value -> {
              double power = 4 - Math.floor(Math.log10(Math.abs(value)));
              // Beyond 1e22, a power of ten is no longer exact.
              if (!(Math.abs(power) <= 22)) {
                return value;
              }
              double scale = Math.pow(10, Math.abs(power));
              return power < 0
                  ? Math.rint(value / scale) * scale
                  : Math.rint(value * scale) / scale;
            })
        .toArray();
  }
}
