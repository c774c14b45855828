package descent.cli;

import descent.core.Experiment;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.Workspace;
import descent.io.BadInput;
import descent.io.Inputs;
import descent.io.Output;
import descent.io.Text;
import descent.lab.Comparison;
import descent.lab.Plan;
import descent.lab.Problem;
import descent.lab.report.GridTable;
import descent.lab.report.PenaltyPath;
import descent.lab.report.Recommendation;
import descent.lab.report.Results;
import descent.lab.report.Subject;
import descent.tutor.CodeSource;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Run the paper's comparison of seven optimizers.")
final class GridCommand implements Callable<Integer> {
  /** One step on the largest table takes a fraction of a second, and its report under a minute. */
  private static final Duration STEP_LIMIT = Duration.ofSeconds(10);

  private static final Duration REPORT_LIMIT = Duration.ofMinutes(5);

  @Mixin PlanOptions cells = new PlanOptions();

  @Mixin ProblemOptions data = new ProblemOptions();

  @Option(names = "--seed", paramLabel = "N", description = "Seeds the batches (default: 100).")
  long seed = 100;

  @Mixin CodeOption from;

  @Option(names = "--out", paramLabel = "DIR", description = "Where to write (default: grid).")
  Path out = Path.of("grid");

  @Override
  public Integer call() throws IOException {
    return run(Workspace.locate(), Kata.OUT);
  }

  int run(Workspace workspace, PrintWriter screen) throws IOException {
    Exercise grid =
        Course.withId("grid")
            .orElseThrow(
                () -> new BadInput("This assignment leaves out the grid. Use the whole course."));
    Subject subject = data.load();
    Plan plan = cells.plan(subject.problem().training().rows());
    boolean tuned = data.data != null && cells.rates == null;
    CodeSource bench = from.open(workspace);
    if (!isReady(bench, grid)) {
      return Kata.FAILED;
    }
    Results results;
    Recommendation answer;
    try (Output files = Results.claim(out, new Inputs(Collections.singleton(data.data)))) {
      Stream.concat(subject.account().stream(), subject.warnings().stream())
          .map(GridTable::wrapped)
          .forEach(screen::println);
      screen.print(subject.account().isEmpty() ? "" : "\n");
      screen.flush();
      Comparison comparison = comparison(bench, grid, subject.problem(), plan);
      try (ProgressBar bar = new ProgressBar(0, "runs planned so far")) {
        results =
            bench.guarded(
                STEP_LIMIT, comparison::stepsTaken, () -> Results.of(comparison, seed, tuned, bar));
      }
      Optional<PenaltyPath.Solver> solver = elasticNet(bench);
      answer =
          bench.guarded(
              REPORT_LIMIT,
              comparison::stepsTaken,
              () -> results.write(subject, bench.name(), solver, files));
    }
    screen.printf(
        "%d runs on %s, with the code in %s and seed %d%n",
        results.curves().size(), Text.printable(subject.name()), bench.name(), seed);
    screen.println(GridTable.of(results, answer));
    screen.println("Wrote report.html, weights.csv, curves.csv and summary.csv in " + out);
    return 0;
  }

  /** Says whether an experiment and its parts are solved, and names those that are not. */
  static boolean isReady(CodeSource bench, Exercise experiment) {
    List<String> unsolved = bench.unsolved(Course.withParts(experiment));
    if (!unsolved.isEmpty()) {
      Kata.ERR.printf(
          "The %s runs on the code in %s. Solve these first: %s.%n",
          experiment.id(), bench.name(), String.join(", ", unsolved));
    }
    return unsolved.isEmpty();
  }

  private static Comparison comparison(
      CodeSource bench, Exercise grid, Problem problem, Plan plan) {
    Experiment parts = bench.create(grid, Experiment.class);
    return bench.name().equals(Workspace.SOLUTIONS)
        ? bench.guarded(REPORT_LIMIT, () -> 0, () -> Comparison.ofSolutions(parts, problem, plan))
        : new Comparison(parts, problem, plan);
  }

  private static Optional<PenaltyPath.Solver> elasticNet(CodeSource bench) {
    return Course.withId("elastic-net")
        .filter(exercise -> bench.unsolved(List.of(exercise)).isEmpty())
        .map(exercise -> bench.load(exercise).bind(exercise, "path", PenaltyPath.Solver.class));
  }
}
