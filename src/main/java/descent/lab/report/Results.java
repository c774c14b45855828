package descent.lab.report;

import descent.io.Inputs;
import descent.io.Output;
import descent.lab.Cell;
import descent.lab.Comparison;
import descent.lab.Curve;
import descent.lab.Plan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * A finished comparison.
 *
 * @param floor the validation loss of the θ that is best on the training rows
 */
public record Results(
    Comparison comparison,
    long seed,
    List<Curve> curves,
    double floor,
    List<Conclusions.Finding> findings) {
  /** Returns how many runs {@link #of} makes. */
  public static int runsFor(Comparison comparison) {
    return comparison.plan().cells().size() + (Conclusions.SEEDS - 1) * repeated(comparison).size();
  }

  /** Runs the plan, and its sampled cells under further seeds if it can test the conclusions. */
  public static Results of(Comparison comparison, long seed, Runnable afterEachRun) {
    List<Curve> curves = comparison.runAll(seed, curve -> afterEachRun.run());
    List<Cell> repeated = repeated(comparison);
    Conclusions conclusions = new Conclusions();
    for (int more = 0; more < Conclusions.SEEDS && !repeated.isEmpty(); more++) {
      Map<Cell, Curve> runs = new LinkedHashMap<>();
      curves.forEach(curve -> runs.put(curve.cell(), curve));
      if (more > 0) {
        comparison
            .runAll(repeated, seed + more, curve -> afterEachRun.run())
            .forEach(curve -> runs.put(curve.cell(), curve));
      }
      conclusions.weigh(new Evidence(comparison.plan(), runs.values()));
    }
    return new Results(comparison, seed, curves, comparison.floor(), conclusions.findings());
  }

  /** Opens the folder for {@link #write}, or refuses it. */
  public static Output claim(Path folder, Inputs inputs) {
    Output.Signature earlier =
        (name, file) ->
            Output.begins(
                file,
                name.endsWith(".csv")
                    ? GridCsv.CELL + "(step|steps,diverged),train_mse,validation_mse"
                    : "<!DOCTYPE html>.*<title>Seven optimizers on ");
    return Output.toResults(folder, inputs, earlier)
        .claim("curves.csv", "summary.csv", "report.html");
  }

  /** Writes the two CSV files and, on another core, the report. */
  public void write(Report.Subject subject, Optional<PenaltyPath.Solver> elasticNet, Output out)
      throws IOException {
    FutureTask<String> report = new FutureTask<>(() -> Report.of(this, subject, elasticNet));
    new Thread(report).start();
    GridCsv.write(this, out);
    try {
      out.write("report.html", report.get());
    } catch (InterruptedException | ExecutionException e) {
      throw ExceptionUtils.asRuntimeException(Objects.requireNonNullElse(e.getCause(), e));
    }
    out.commit();
  }

  public Plan plan() {
    return comparison.plan();
  }

  /** A full batch has no randomness, so one run of it serves every seed. */
  private static List<Cell> repeated(Comparison comparison) {
    int rows = comparison.problem().training().rows();
    return Conclusions.canBeTestedOn(comparison.plan())
        ? comparison.plan().cells().stream().filter(cell -> cell.batch() < rows).toList()
        : List.of();
  }
}
