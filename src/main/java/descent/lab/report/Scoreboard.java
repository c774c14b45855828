package descent.lab.report;

import descent.lab.Cell;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;

/** Every cell's standing. All that the grid calls best is decided here. */
final class Scoreboard {
  private final Map<Cell, Standing> byCell = new LinkedHashMap<>();
  private final List<Standing> ranked;

  /** Takes them in the plan's order. */
  Scoreboard(List<Standing> standings) {
    standings.forEach(each -> byCell.put(each.cell(), each));
    ranked = standings.stream().sorted(Standing.BEST_FIRST).toList();
  }

  /** Returns them in the plan's order. */
  Collection<Standing> all() {
    return byCell.values();
  }

  /** Returns those that tie with the lowest score, which is the first. */
  List<Standing> tied() {
    return ranked.stream().filter(each -> each.tiesWith(ranked.get(0))).toList();
  }

  /** Returns the run to use: of those that tie, the first that works at the most rates. */
  Optional<Standing> choice() {
    return tied().stream()
        .reduce(BinaryOperator.maxBy(Comparator.comparingInt(each -> workingRates(each).size())));
  }

  /** Returns the run to use, then the rest of the tie, and then the others by their scores. */
  List<Standing> ranking() {
    return Stream.of(choice().stream(), tied().stream(), ranked.stream())
        .flatMap(part -> part)
        .distinct()
        .toList();
  }

  /** Returns the rates at which a cell's optimizer works at its batch size, lowest first. */
  List<Double> workingRates(Standing standing) {
    return all().stream()
        .filter(each -> group(each.cell()).equals(group(standing.cell())) && each.works())
        .map(each -> each.cell().rate())
        .sorted()
        .toList();
  }

  /** Returns the first in the ranking of each group, best first. */
  List<Standing> bestOfEach(Function<Cell, Object> group) {
    Map<Object, Standing> best = new LinkedHashMap<>();
    ranking().forEach(each -> best.putIfAbsent(group.apply(each.cell()), each));
    return List.copyOf(best.values());
  }

  /** Returns each optimizer at its best rate, for each batch size. */
  List<Cell> atBestRates() {
    return bestOfEach(Scoreboard::group).stream().map(Standing::cell).toList();
  }

  /** Returns what the cells have in common that differ only in their rates. */
  static List<Object> group(Cell cell) {
    return List.of(cell.variant(), cell.batch());
  }
}
