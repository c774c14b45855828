package descent.identify;

import descent.identify.Log.Column;
import descent.identify.Log.Series;
import descent.io.DataError;
import descent.io.Rows;
import descent.io.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Reads a table of θ and its gradient, and perhaps of the parameter, step, rate and momentum. */
final class LogReader {
  static final int MIN_ROWS = 10;
  private static final long MAX_BYTES = 200_000_000;
  private static final int BITS_OF_A_FLOAT = 24;
  private static final int BITS_OF_A_HALF = 11;

  private final Header header;

  /** R and pandas print a name before each row, and none in the header. */
  private final int unnamed;

  private final Printed theta = new Printed();
  private final Printed gradient = new Printed();
  private final Printed rate = new Printed();
  private final Printed momentum = new Printed();
  private final Printed step = new Printed();
  private final Map<String, List<Entry>> byParameter = new LinkedHashMap<>();
  private int entries;
  private int row;

  /** A place in the columns, and the row of the file that it came from. */
  private record Entry(int place, int row) {}

  private LogReader(List<List<String>> top, int at) {
    header = Header.of(top.get(at)).orElseThrow();
    List<List<String>> data =
        top.stream().skip(at + 1).filter(LogReader::holdsData).limit(3).toList();
    int width = header.cells().size();
    unnamed =
        data.stream().allMatch(r -> r.size() == width + 1 && Rows.overflows(r, header.cells()))
            ? 1
            : 0;
  }

  static LogReader read(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new DataError("This is a folder. Give a CSV file.");
    }
    if (Files.size(file) > MAX_BYTES) {
      throw new DataError(
          "The log is past the limit of 200 MB. Keep its first steps, for a few parameters.");
    }
    Rows table = Rows.open(file, Rows.PRINTED, top -> headerIn(top) < 0 ? 0 : 1);
    int at = headerIn(table.top());
    if (at < 0) {
      throw new DataError("No row names the columns theta and gradient. Put that header on top.");
    }
    LogReader reader = new LogReader(table.top(), at);
    table.forEach(
        cells -> {
          if (++reader.row > at && holdsData(cells) && !cells.equals(table.top().get(at))) {
            reader.take(cells);
          }
        });
    reader.requireEveryStep();
    return reader;
  }

  /** A title may speak of θ and gradients too, so the header is the last row that does. */
  private static int headerIn(List<List<String>> top) {
    int found = -1;
    for (int k = 0; k < top.size(); k++) {
      if (found >= 0
          && top.get(k).stream().anyMatch(NumberUtils::isCreatable)
          && Header.of(top.get(k)).isEmpty()) {
        break;
      }
      found = Header.of(top.get(k)).isPresent() ? k : found;
    }
    return found;
  }

  /** Passes over empty rows, and the lines that rule a printed table. */
  private static boolean holdsData(List<String> cells) {
    for (String cell : cells) {
      if (!StringUtils.containsOnly(cell, "-=+:")) {
        return true;
      }
    }
    return false;
  }

  private void take(List<String> all) {
    List<String> cells = all.subList(unnamed, all.size());
    if (cells.contains("...")) {
      throw new DataError(
          "Row %d has dots where rows or columns were left out. Save the whole table, as with to_csv."
              .formatted(row));
    }
    if (Rows.overflows(cells, header.cells())) {
      throw new DataError(
          "Row " + row + " has more cells than the header. Look for a stray separator.");
    }
    for (Header.Pair pair : header.pairs()) {
      StringJoiner name = new StringJoiner(" ");
      header.names().forEach(column -> name.add(Rows.cell(cells, column)));
      if (header.pairs().size() > 1) {
        name.add(header.cells().get(pair.theta()));
      }
      byParameter
          .computeIfAbsent(name.toString(), any -> new ArrayList<>())
          .add(new Entry(entries++, row));
      add(theta, cells, pair.theta());
      add(gradient, cells, pair.gradient());
      add(rate, cells, header.rate());
      add(momentum, cells, header.momentum());
      add(step, cells, header.step());
    }
  }

  private void add(Printed numbers, List<String> cells, int column) {
    String cell = Rows.cell(cells, column);
    boolean noMomentum = column == header.momentum() && (cell.isEmpty() || cell.equals("None"));
    if (column >= 0 && !numbers.add(noMomentum ? "0" : cell)) {
      throw new DataError(
          "Row %d, column '%s': '%s' is not a finite number. Print plain numbers, and end the log before any that overflow."
              .formatted(
                  row, header.cells().get(column), Text.oneLine(StringUtils.abbreviate(cell, 40))));
    }
  }

  private void requireEveryStep() {
    int shortest = byParameter.values().stream().mapToInt(List::size).min().orElse(0);
    if (shortest < MIN_ROWS) {
      throw new DataError(
          "The log is too short: a parameter has %d rows, and it takes %d to fit a rule and confirm it. Log more steps; 50 is plenty."
              .formatted(shortest, MIN_ROWS));
    }
    for (List<Entry> own : header.step() < 0 ? List.<List<Entry>>of() : byParameter.values()) {
      own.sort(Comparator.comparingDouble(entry -> step.get(entry.place)));
      for (int k = 1; k < own.size(); k++) {
        if (step.get(own.get(k).place) != step.get(own.get(k - 1).place) + 1) {
          throw new DataError(
              "In row %d, the step does not go up by 1. Log every step once, and name each parameter in a column called parameter."
                  .formatted(own.get(k).row));
        }
      }
    }
    if (!changes(theta)) {
      throw new DataError(
          "θ never changes in this log. Print more digits, or log a copy of θ that is taken at each step.");
    }
  }

  private boolean changes(Printed numbers) {
    return byParameter.values().stream()
        .anyMatch(
            own ->
                own.stream().anyMatch(e -> numbers.get(e.place) != numbers.get(own.get(0).place)));
  }

  /** Returns the parameters' names, in the file's order. */
  Set<String> names() {
    return byParameter.keySet();
  }

  /** Says whether θ shows that it was kept in half precision. */
  boolean hasHalves() {
    return !theta.isBrief() && theta.fitsIn(BITS_OF_A_HALF);
  }

  /** Returns the log as exact as it can be: a short number, such as 0.01, is taken to be whole. */
  Log trusted() {
    return log(true, 0);
  }

  /**
   * Returns it with each number rounded where it ends. In a run of doubles, PyTorch keeps a few
   * numbers as floats, such as ASGD's rate, so that is allowed for too.
   */
  Log doubted() {
    return log(false, 4 * Log.FLOAT);
  }

  private Log log(boolean trusting, double slack) {
    Column thetas = theta.column(theta, trusting);
    Column gradients = gradient.column(theta, trusting);
    Column rates = header.rate() < 0 ? null : rate.column(theta, trusting);
    Column momenta =
        header.momentum() >= 0 && changes(momentum) ? momentum.column(theta, trusting) : null;
    List<Series> series = new ArrayList<>();
    byParameter.forEach(
        (name, own) ->
            series.add(
                new Series(
                    name,
                    select(thetas, own),
                    select(gradients, own),
                    select(rates, own),
                    select(momenta, own))));
    return new Log(series, theta.fitsIn(BITS_OF_A_FLOAT) ? Log.FLOAT : Log.DOUBLE, slack)
        .byWhatTheyShow();
  }

  private static Column select(Column column, List<Entry> own) {
    if (column == null) {
      return null;
    }
    Column selected = Column.exact(new double[own.size()]);
    for (int k = 0; k < own.size(); k++) {
      selected.values()[k] = column.values()[own.get(k).place];
      selected.errors()[k] = column.errors()[own.get(k).place];
    }
    return selected;
  }
}
