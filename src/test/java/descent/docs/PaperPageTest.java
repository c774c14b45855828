package descent.docs;

import descent.Generated;
import descent.checks.support.Numbers;
import descent.core.Metric;
import descent.experiment.Grid;
import descent.io.Headway;
import descent.lab.Comparison;
import descent.lab.PaperProblem;
import descent.lab.Plan;
import descent.lab.report.Conclusions;
import descent.lab.report.Results;
import descent.rules.Digits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the tables in {@code docs/paper.md} to the runs. */
class PaperPageTest {
  @Test
  void the_verdicts_and_the_noise_table_are_those_of_the_runs() throws IOException {
    List<List<String>> verdicts =
        new ArrayList<>(
            List.of(
                List.of("conclusion", "holds if", "at the figures' rates", "with rate 0.1 too")));
    Plan figures =
        new Plan(Conclusions.RATES_OF_THE_FIGURES, Plan.PAPER.batches(), 1000, Metric.MSE);
    Results paper = run(PaperProblem.NOISE, Plan.PAPER);
    Iterator<Conclusions.Finding> wider = paper.findings().iterator();
    for (Conclusions.Finding finding : run(PaperProblem.NOISE, figures).findings()) {
      verdicts.add(
          List.of(finding.claim(), finding.criterion(), shown(finding), shown(wider.next())));
    }
    List<List<String>> noise = new ArrayList<>();
    noise.add(
        List.of(
            "noise", "floor", "runs that end within 10% of it: batch 1", "batch 32", "full batch"));
    for (double deviation : new double[] {0.1, 0.3, 1, 3}) {
      Results results = deviation == PaperProblem.NOISE ? paper : run(deviation, Plan.PAPER);
      List<String> row =
          new ArrayList<>(List.of(Digits.exactly(deviation), Numbers.show(results.floor(), 3)));
      for (int batch : Plan.PAPER.batches()) {
        row.add(
            results.curves().stream()
                    .filter(
                        c -> c.cell().batch() == batch && c.finalLoss() <= 1.1 * results.floor())
                    .count()
                + " of 36");
      }
      noise.add(row);
    }
    Path file = Path.of("docs/paper.md");
    String page = Markdown.refill(Files.readString(file), "verdicts", Markdown.table(verdicts));
    Generated.expect(file, Markdown.refill(page, "noise", Markdown.table(noise)));
  }

  private static String shown(Conclusions.Finding finding) {
    return "**" + finding.verdict() + "**: " + finding.count();
  }

  private static Results run(double noise, Plan plan) {
    return Results.of(
        new Comparison(new Grid(), PaperProblem.withNoise(noise), plan),
        100,
        false,
        Headway.UNHEARD);
  }
}
