package descent.cli;

import descent.core.Experiment;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.Workspace;
import descent.lab.Comparison;
import descent.lab.PaperProblem;
import descent.lab.Plan;
import descent.lab.Problem;
import descent.lab.report.GridCsv;
import descent.lab.report.GridTable;
import descent.lab.report.Results;
import descent.tutor.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Run the paper's comparison of seven optimizers.")
final class GridCommand implements Callable<Integer> {
  @Mixin PlanOptions cells = new PlanOptions();

  @Option(names = "--seed", paramLabel = "N", description = "Seeds the batches (default: 100).")
  long seed = 100;

  @Option(
      names = "--from",
      paramLabel = "DIR",
      description = "The source tree (default: solutions, where it exists).")
  String from;

  @Option(names = "--out", paramLabel = "DIR", description = "Where to write (default: grid).")
  Path out = Path.of("grid");

  @Override
  public Integer call() throws IOException {
    Problem problem = PaperProblem.create();
    Plan plan = cells.plan(problem.training().rows());
    Workbench bench = new Workbench(Workspace.locate(), from);
    Exercise grid = Course.find("grid");
    List<String> unsolved = bench.unsolved(Course.withParts(grid));
    if (!unsolved.isEmpty()) {
      Kata.ERR.printf(
          "The grid runs on the code in %s. Solve these first: %s.%n",
          bench.name(), String.join(", ", unsolved));
      return Kata.FAILED;
    }
    Files.createDirectories(out);
    Experiment parts = bench.load(grid).create(grid, Experiment.class);
    Comparison comparison = new Comparison(parts, problem, plan);
    Results results = new Results(plan, comparison.runAll(seed, curve -> {}), comparison.floor());
    GridCsv.write(results, out);
    Kata.OUT.printf("%d runs on %s, seed %d%n", results.curves().size(), bench.name(), seed);
    Kata.OUT.println(GridTable.of(results));
    Kata.OUT.println("Wrote curves.csv and summary.csv in " + out);
    return 0;
  }
}
