package descent.lab.report;

import descent.lab.Cell;
import descent.rules.Digits;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says which run to use, and why. Each sentence is worked out from the standings. */
final class Advice {
  private final Results results;
  private final Scoreboard board;
  private final Standing choice;

  Advice(Results results, Standing choice) {
    this.results = results;
    this.board = results.board();
    this.choice = choice;
  }

  /** Returns the one definition of "best", for the page and the terminal. */
  static String definition(Results results) {
    return ("Best means the lowest score. A run's score is its loss as a multiple of that of %s, on the worse of the two splits, "
            + "averaged geometrically over all its updates and %d seeds. So 1 is perfect, and it pays to arrive early and to stay. "
            + "A run ties for the lowest if its scores over the seeds overlap the lowest run's, or come within 1%%. Of those, the one to use is the one that works at the most rates: "
            + "that is, ends within 10%% under every seed.")
        .formatted(Recommendation.optimumsName(results.plan()), Results.SEEDS);
  }

  String headline() {
    Cell cell = choice.cell();
    int tied = board.tied().size();
    return "Use %s%s, at rate %s and batch %d.%s"
        .formatted(
            cell.optimizer(),
            cell.momentum() == 0 ? "" : " with γ = " + cell.momentum(),
            Digits.exactly(cell.rate()),
            cell.batch(),
            tied == 1 ? "" : " It is one of " + tied + " runs that tie for the lowest score.");
  }

  List<String> reasons() {
    return Stream.of(board.tied().size() == 1 ? lead() : tie(), ending(), cheaper(), edges())
        .filter(sentence -> !sentence.isEmpty())
        .toList();
  }

  private String lead() {
    Standing next = board.ranking().get(1);
    return next.diverged()
        ? "Every other run diverged."
        : "It scores %s. The next, %s at batch %d, scores %s, and does not tie with it."
            .formatted(
                Amounts.of(choice.score()),
                named(next),
                next.cell().batch(),
                Amounts.of(next.score()));
  }

  private String tie() {
    List<Standing> others = board.tied().stream().filter(each -> !each.equals(choice)).toList();
    Map<Integer, String> byBatch =
        others.stream()
            .collect(
                Collectors.groupingBy(
                    each -> each.cell().batch(),
                    LinkedHashMap::new,
                    Collectors.mapping(Advice::named, Collectors.joining(", "))));
    StringJoiner listed = new StringJoiner("; ");
    byBatch.forEach((batch, names) -> listed.add("at batch " + batch + ", " + names));
    List<Double> rates = board.workingRates(choice);
    boolean widest =
        others.stream().allMatch(each -> board.workingRates(each).size() < rates.size());
    return "It scores %s. The others in the tie are: %s. %s"
        .formatted(
            Amounts.of(choice.score()),
            listed,
            rates.isEmpty()
                ? "Its score is the lowest."
                : (widest
                        ? "Of them all, it works at the most rates: "
                        : "None works at more rates, and of those that work at as many it scores lowest. It works at ")
                    + rates.stream().map(Digits::exactly).collect(Collectors.joining(", "))
                    + ".");
  }

  private String ending() {
    String optimum = Recommendation.optimumsName(results.plan());
    if (choice.works()) {
      return "Under every seed it ends within %.0f%% of %s, on both splits."
          .formatted(Math.max(1, Math.ceil(100 * (choice.worstEnd() - 1))), optimum);
    }
    return "It may end at %s times the loss of %s. More --steps%s may help."
        .formatted(
            Amounts.of(choice.worstEnd()), optimum, results.tuned() ? "" : " or other --rates");
  }

  /** The score counts updates, and one on a smaller batch is less work. */
  private String cheaper() {
    return board.bestOfEach(Cell::batch).stream()
        .filter(each -> each.cell().batch() < choice.cell().batch() && !each.diverged())
        .findFirst()
        .map(
            each ->
                "With less work in each update, the best at batch %d is %s, which scores %s."
                    .formatted(each.cell().batch(), named(each), Amounts.of(each.score())))
        .orElse("");
  }

  private String edges() {
    List<Double> rates = results.plan().rates();
    Set<String> cutOff =
        new LinkedHashSet<>(
            RateSearch.atEdge(results.curves(), results.bestFit(), Collections.max(rates), false));
    cutOff.addAll(
        RateSearch.atEdge(results.curves(), results.bestFit(), Collections.min(rates), true));
    return cutOff.isEmpty()
        ? ""
        : "Rates beyond those tried might suit %s better.".formatted(String.join(", ", cutOff));
  }

  private static String named(Standing standing) {
    return standing.cell().variant() + " (rate " + Digits.exactly(standing.cell().rate()) + ")";
  }
}
