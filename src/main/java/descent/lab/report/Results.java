package descent.lab.report;

import descent.core.Method;
import descent.io.Headway;
import descent.io.Inputs;
import descent.io.Output;
import descent.lab.Cell;
import descent.lab.Comparison;
import descent.lab.Curve;
import descent.lab.Plan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.BiFunction;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * A finished comparison.
 *
 * @param plan the comparison's, with the rates that a search added
 * @param curves those of the first seed
 * @param tuned whether the rates were searched, so that each optimizer is judged at its own best
 */
public record Results(
    Comparison comparison,
    Plan plan,
    boolean tuned,
    long seed,
    List<Curve> curves,
    BestFit bestFit,
    Scoreboard board,
    List<Conclusions.Finding> findings) {
  static final int SEEDS = 5;

  /** A run that scores this many times as much as at another rate is no rival under any seed. */
  private static final double FAR_BEHIND = 2;

  /** Runs the plan, and then its sampled cells under further seeds. */
  public static Results of(Comparison comparison, long seed, boolean tuned, Headway progress) {
    BiFunction<List<Cell>, Long, List<Curve>> runner =
        (cells, seedOfRuns) -> {
          progress.expect(cells.size());
          return comparison.runAll(cells, seedOfRuns, curve -> progress.advance());
        };
    BestFit bestFit = BestFit.of(comparison);
    RateSearch search = new RateSearch(comparison, bestFit, cells -> runner.apply(cells, seed));
    Plan plan = tuned ? search.widen() : comparison.plan();
    List<Curve> curves = tuned ? search.curves() : runner.apply(plan.cells(), seed);
    // A full batch has no randomness, so one run of it serves every seed.
    int rows = comparison.problem().training().rows();
    List<Cell> repeated =
        (Conclusions.canBeTestedOn(plan) ? plan.cells() : rivals(curves, bestFit))
            .stream().filter(cell -> cell.batch() < rows).toList();

    Conclusions conclusions = new Conclusions();
    Map<Cell, Curve> latest = new LinkedHashMap<>();
    Map<Cell, List<Standing.Outcome>> outcomes = new HashMap<>();
    for (int more = 0; more < SEEDS; more++) {
      for (Curve run : more == 0 ? curves : runner.apply(repeated, seed + more)) {
        latest.put(run.cell(), run);
        outcomes.computeIfAbsent(run.cell(), any -> new ArrayList<>()).add(bestFit.outcome(run));
      }
      if (Conclusions.canBeTestedOn(plan)) {
        conclusions.weigh(new Evidence(plan, tuned, bestFit, latest.values()));
      }
    }
    Scoreboard board =
        new Scoreboard(
            curves.stream().map(run -> new Standing(run, outcomes.get(run.cell()))).toList());
    return new Results(
        comparison, plan, tuned, seed, curves, bestFit, board, conclusions.findings());
  }

  private static List<Cell> rivals(List<Curve> runs, BestFit bestFit) {
    Map<Object, Double> lowest = new HashMap<>();
    runs.forEach(run -> lowest.merge(Scoreboard.group(run.cell()), bestFit.score(run), Math::min));
    return runs.stream()
        .filter(run -> bestFit.score(run) < FAR_BEHIND * lowest.get(Scoreboard.group(run.cell())))
        .map(Curve::cell)
        .toList();
  }

  /** Returns the validation loss of the θ that is best on the training rows. */
  public double floor() {
    return bestFit.floor();
  }

  /** Returns the best rate for the optimizer and batch size of a cell. */
  double bestRate(Method method, double momentum, int batch) {
    return board.atBestRates().stream()
        .filter(cell -> cell.equals(new Cell(method, batch, cell.rate(), momentum)))
        .findFirst()
        .orElseThrow()
        .rate();
  }

  /** Opens the folder for {@link #write}, or refuses it. */
  public static Output claim(Path folder, Inputs inputs) {
    Output.Signature earlier =
        (name, file) ->
            Output.begins(
                file,
                name.endsWith(".csv")
                    ? GridCsv.CELL
                        + "(step|steps,diverged),train_mse,validation_mse|"
                        + GridCsv.WEIGHTS
                    : "<!DOCTYPE html>.*<title>Seven optimizers on ");
    return Output.toResults(folder, inputs, earlier)
        .claim("curves.csv", "summary.csv", "weights.csv", "report.html");
  }

  /** Writes the CSV files and, on another core, the report. */
  public Recommendation write(
      Subject subject, String tree, Optional<PenaltyPath.Solver> elasticNet, Output out)
      throws IOException {
    Recommendation answer = Recommendation.of(this, subject);
    FutureTask<String> report =
        new FutureTask<>(() -> Report.of(this, answer, subject, tree, elasticNet));
    new Thread(report).start();
    GridCsv.write(this, answer, out);
    try {
      out.write("report.html", report.get());
    } catch (InterruptedException | ExecutionException e) {
      throw ExceptionUtils.asRuntimeException(Objects.requireNonNullElse(e.getCause(), e));
    }
    out.commit();
    return answer;
  }
}
