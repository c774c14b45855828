package descent.lab.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.DefaultMustacheFactory;
import com.google.gson.GsonBuilder;
import descent.core.Dataset;
import descent.core.Method;
import descent.core.Metric;
import descent.lab.Cell;
import descent.lab.Comparison;
import descent.lab.Curve;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/** Writes {@code report.html}: one file, with its numbers and its charting library inside. */
public final class Report {
  private static final String ECHARTS =
      "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.common.min.js";

  /** Points on all curves together, which keeps the page under 3 MB. */
  private static final int POINT_BUDGET = 60_000;

  /** The two side pictures need no more rows than this. */
  private static final int SAMPLE_ROWS = 2000;

  /** What the runs were made on. */
  public record Subject(String data, List<String> features, String tree) {}

  /** {@code losses} has an entry for each of the page's steps that the run reached. */
  private record Run(
      String optimizer,
      String name,
      int batch,
      double rate,
      int steps,
      boolean diverged,
      double[] losses,
      Double last,
      Double mean,
      Integer settles) {}

  private Report() {}

  static String of(Results results, Subject subject, Optional<PenaltyPath.Solver> solver)
      throws IOException {
    Comparison comparison = results.comparison();
    Dataset training = comparison.problem().training();
    Dataset sample =
        training.select(IntStream.range(0, Math.min(SAMPLE_ROWS, training.rows())).toArray());
    int[] steps =
        stepsShown(results.plan().steps(), Math.min(300, POINT_BUDGET / results.curves().size()));

    Map<String, Object> data = new LinkedHashMap<>();
    data.put("metric", results.plan().metric());
    data.put("rates", results.plan().rates());
    data.put("batches", results.plan().batches());
    data.put("steps", steps);
    data.put("floor", results.floor());
    data.put("closedForm", comparison.closedFormMse());
    data.put(
        "features",
        subject.features().stream().map(name -> StringUtils.abbreviate(name, 80)).toList());
    data.put(
        "runs",
        results.curves().stream()
            .map(c -> run(c, c.cell().variant(), c.validation(), steps, results.floor()))
            .toList());
    data.put("bothLosses", bothLosses(results, steps));
    data.put("surface", Surface.of(comparison.parts(), sample, comparison.problem().start()));
    data.put("penalty", solver.flatMap(found -> PenaltyPath.of(found, sample)).orElse(null));

    Map<String, Object> page = new HashMap<>();
    page.put("subject", subject.data());
    page.put("tree", subject.tree());
    page.put("metric", results.plan().metric());
    page.put("runs", results.curves().size());
    page.put("steps", results.plan().steps());
    page.put("trainingRows", training.rows());
    page.put("validationRows", comparison.problem().validation().rows());
    page.put("sampleRows", sample.rows());
    page.put("seed", results.seed());
    page.put("seeds", Conclusions.SEEDS);
    page.put("findings", results.findings());
    page.put("hasFindings", !results.findings().isEmpty());
    // Gson writes < and > as escapes, so no column's name can close the script.
    page.put("data", new GsonBuilder().serializeSpecialFloatingPointValues().create().toJson(data));
    page.put("library", IOUtils.resourceToString(ECHARTS, UTF_8));
    page.put("charts", IOUtils.resourceToString("/templates/charts.js", UTF_8));
    page.put("script", IOUtils.resourceToString("/templates/report.js", UTF_8));
    StringWriter html = new StringWriter();
    new DefaultMustacheFactory("templates").compile("report.html").execute(html, page);
    return html.toString();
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
    double rate =
        Collections.min(
            results.plan().rates(), Comparator.comparing(r -> Math.abs(Math.log(r / 0.01))));
    List<Run> runs = new ArrayList<>();
    for (Cell cell :
        List.of(new Cell(Method.SGD, batch, rate, 0), new Cell(Method.ADAM, batch, rate, 0))) {
      for (Metric metric : Metric.values()) {
        Curve curve = results.comparison().run(cell, results.seed(), metric);
        runs.add(
            run(
                curve,
                cell.variant() + " on the " + metric,
                curve.mse().validation(),
                steps,
                results.floor()));
      }
    }
    return runs;
  }

  private static Run run(Curve curve, String name, double[] losses, int[] steps, double floor) {
    Cell cell = curve.cell();
    OptionalInt settles = curve.settlesAt(1.1 * floor);
    return new Run(
        cell.optimizer(),
        name,
        cell.batch(),
        cell.rate(),
        curve.steps(),
        curve.diverged(),
        rounded(
            Arrays.stream(steps)
                .filter(step -> step <= losses.length)
                .mapToDouble(step -> losses[step - 1])
                .toArray()),
        curve.diverged() ? null : curve.finalLoss(),
        curve.diverged() ? null : Math.exp(curve.meanLogLoss()),
        settles.isPresent() ? settles.getAsInt() : null);
  }

  /** Keeps five digits, which is all that the page shows. */
  static double[] rounded(double[] values) {
    double[] rounded = new double[values.length];
    for (int i = 0; i < values.length; i++) {
      double size = Math.abs(values[i]);
      double scale =
          size > 1e-15 && size < 1e4 ? Math.pow(10, 4 - Math.floor(Math.log10(size))) : 0;
      rounded[i] = scale == 0 ? values[i] : Math.rint(values[i] * scale) / scale;
    }
    return rounded;
  }
}
