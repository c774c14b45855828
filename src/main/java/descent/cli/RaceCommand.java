package descent.cli;

import descent.core.Contest;
import descent.course.Course;
import descent.course.Exercise;
import descent.io.BadInput;
import descent.io.Output;
import descent.lab.Heat;
import descent.lab.report.RaceResults;
import descent.tutor.CodeSource;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Race five optimizers on three problems, each at its best rate.")
final class RaceCommand implements Callable<Integer> {
  private static final int MAX_SEEDS = 100;

  /** One run takes well under a second. */
  private static final Duration RUN_LIMIT = Duration.ofSeconds(60);

  @Option(names = "--seeds", paramLabel = "N", description = "How many sets of data (default: 5).")
  int seeds = 5;

  @Mixin CodeOption from;

  @Option(names = "--out", paramLabel = "DIR", description = "Where to write (default: race).")
  Path out = Path.of("race");

  @Override
  public Integer call() throws IOException {
    Exercise race =
        Course.withId("race")
            .orElseThrow(
                () -> new BadInput("This assignment leaves out the race. Use the whole course."));
    if (seeds < 1 || seeds > MAX_SEEDS) {
      throw new BadInput("--seeds must be from 1 to " + MAX_SEEDS + ", but is " + seeds + ".");
    }
    CodeSource bench = from.open();
    if (!GridCommand.isReady(bench, race)) {
      return Kata.FAILED;
    }
    RaceResults results;
    try (Output files = RaceResults.claim(out);
        ProgressBar bar = new ProgressBar(0, "runs")) {
      Contest parts = bench.create(race, Contest.class);
      results = bench.guarded(RUN_LIMIT, bar::done, () -> RaceResults.of(parts, seeds, bar));
      results.write(bench.name(), files);
    }
    Kata.OUT.printf(
        "The training loss after %d full-batch steps, with the code in %s%n%n",
        Heat.STEPS, bench.name());
    Kata.OUT.println(results.table());
    Kata.OUT.println(
        "\n* marks the lowest or highest rate tried. Wrote race.html and race.csv in " + out);
    return 0;
  }
}
