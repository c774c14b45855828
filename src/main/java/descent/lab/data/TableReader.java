package descent.lab.data;

import static descent.io.Phrases.counted;
import static descent.lab.data.FileNotes.argument;

import descent.core.Dataset;
import descent.io.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Chooses a file's columns and rows, and says what it did with each. */
final class TableReader {
  static final String ROW_NUMBERS = "row numbers";

  private static final int MIN_ROWS = 10;
  private static final int MAX_FEATURES = 200;

  private final FileNotes remarks = new FileNotes();
  private final Layout layout;
  private final Set<Integer> kept;
  private final Set<Integer> categories;
  private final Body body;
  private final DecimalMark mark;
  private final Map<Integer, String> leftOut = new TreeMap<>();

  /** The rows that have a target and are no totals. Only they show what a column holds. */
  private final int[] rows;

  private final int withoutTarget;

  TableReader(Path file, TableOptions options) throws IOException {
    layout = Layout.find(file, options, remarks);
    Set<Integer> ignored = layout.columnsOf(options.ignored(), "--ignore", remarks);
    kept = layout.columnsOf(options.kept(), "--keep", remarks);
    categories = layout.columnsOf(options.categories(), "--category", remarks);
    body = new Body(layout, options, ignored, remarks);
    mark = options.mark() == null ? body.decimalMark(remarks) : options.mark();
    ignored.stream()
        .filter(j -> j != layout.target() && !nameOf(j).isEmpty())
        .forEach(j -> leftOut.put(j, "as asked"));
    Set<Integer> totals = totals();
    rows =
        IntStream.range(0, body.rows())
            .filter(row -> !totals.contains(row))
            .filter(row -> layout.target() < 0 || !body.cell(row, layout.target()).isEmpty())
            .toArray();
    withoutTarget = body.rows() - totals.size() - rows.length;
  }

  Table table() {
    if (body.rows() < MIN_ROWS) {
      refuseAsTooShort(body.rows());
    }
    List<Column> features = features();
    if (layout.target() < 0) {
      remarks.refuseIfNeeded();
    }
    Column target = reader(layout.target()).asNumbers(true);
    int[] whole = wholeRows(features);
    if (whole.length < MIN_ROWS) {
      refuseAsTooShort(whole.length);
    }
    List<Column> used = features.stream().map(column -> column.select(whole)).toList();
    List<String> names = used.stream().flatMap(column -> column.features().stream()).toList();
    refuseBySize(used, names.size(), whole.length);
    remarks.refuseIfNeeded();

    double[][] x = new double[whole.length][names.size() + 1];
    int place = 0;
    for (Column column : used) {
      place = column.encode(x, place);
    }
    Arrays.stream(x).forEach(row -> row[names.size()] = 1);
    return new Table(
        names,
        target.name(),
        Arrays.stream(whole)
            .mapToObj(row -> Cells.unit(body.cell(row, layout.target())))
            .filter(unit -> !unit.isEmpty())
            .findFirst()
            .orElse(""),
        Dataset.of(x, target.select(whole).values()),
        account(used, whole.length));
  }

  private Set<Integer> totals() {
    // With no target named, the last column is the likeliest.
    int column =
        layout.target() < 0 ? body.columns().stream().reduce(-1, Math::max) : layout.target();
    List<Integer> totals = column < 0 ? List.of() : Totals.in(body, column, mark);
    List<String> numbers = totals.stream().map(row -> String.valueOf(body.numberOf(row))).toList();
    if (!totals.isEmpty()) {
      remarks.problem(
          "%s totals or averages of the others. Add --skip-rows %s",
          (totals.size() == 1 ? "Row %s holds" : "Rows %s hold")
              .formatted(FileNotes.listed(numbers)),
          String.join(",", numbers));
    }
    return Set.copyOf(totals);
  }

  private List<Column> features() {
    List<Column> features = new ArrayList<>();
    for (int j : body.columns()) {
      if (j == layout.target()) {
        continue;
      }
      ColumnReader reader = reader(j);
      Optional<String> reason =
          kept.contains(j) || categories.contains(j) ? Optional.empty() : reader.whyLeftOut();
      if (reason.isPresent()) {
        leftOut.put(j, reason.get());
      } else {
        features.add(
            reader.holdsNumbers() && !categories.contains(j)
                ? reader.asNumbers(false)
                : reader.asCategory());
      }
    }
    // In a table of x and y, an x that counts 1, 2, 3 is the feature.
    for (int j : List.copyOf(leftOut.keySet())) {
      if (features.stream().noneMatch(Column::varies) && leftOut.remove(j, ROW_NUMBERS)) {
        features.add(reader(j).asNumbers(false));
      }
    }
    return features;
  }

  private int[] wholeRows(List<Column> features) {
    int[] whole =
        IntStream.range(0, rows.length)
            .filter(
                row -> features.stream().noneMatch(column -> Double.isNaN(column.values()[row])))
            .toArray();
    int all = rows.length + withoutTarget;
    List<Column> gappy =
        features.stream()
            .filter(column -> column.missing() > 0)
            .sorted(Comparator.comparingLong(column -> -column.missing()))
            .toList();
    List<String> counts = new ArrayList<>();
    if (withoutTarget > 0) {
      counts.add(withoutTarget + " in " + nameOf(layout.target()));
    }
    gappy.forEach(column -> counts.add(column.missing() + " in " + column.name()));
    if (5L * (all - whole.length) > all) {
      remarks.problem(
          "%d of %d rows have a missing value (%s), and dropping them would lose more than a fifth. %s",
          all - whole.length,
          all,
          FileNotes.listed(counts),
          5L * withoutTarget > all
              ? "Fill in the target, or delete the rows that lack it."
              : "Fill them in, or add --ignore " + argument(toIgnore(gappy, all)));
    } else if (whole.length < all) {
      remarks.note(
          "Dropped %s with a missing value: %s.",
          counted(all - whole.length, "row"), FileNotes.listed(counts));
    }
    return whole;
  }

  /** Names as few of the emptiest columns as leave enough rows. */
  private String toIgnore(List<Column> gappy, int all) {
    BitSet lost = new BitSet();
    int stay = gappy.size();
    do {
      double[] values = gappy.get(--stay).values();
      IntStream.range(0, values.length).filter(row -> Double.isNaN(values[row])).forEach(lost::set);
    } while (5L * (lost.cardinality() + withoutTarget) <= all);
    return gappy.stream().limit(stay + 1L).map(Column::name).collect(Collectors.joining(","));
  }

  private void refuseAsTooShort(int count) {
    if (!remarks.hasProblems()) {
      remarks.problem(
          "There are %d rows of data, and a comparison needs at least %d.", count, MIN_ROWS);
    }
    remarks.refuseIfNeeded();
  }

  private void refuseBySize(List<Column> used, int features, int count) {
    if (features == 0) {
      remarks.problem(
          "There are 0 features beside the target.%s",
          leftOut.isEmpty() ? " Add a column." : " " + whatWasLeftOut());
    } else if (features > MAX_FEATURES || (features + 1L) * count > Body.MAX_CELLS) {
      Column widest =
          Collections.max(used, Comparator.comparingInt(column -> column.levels().size()));
      remarks.problem(
          "There are %d features in %d rows, past the limit of 200 features or ten million numbers. Leave some out, as with --ignore %s",
          features, count, argument(widest.name()));
    }
  }

  private List<String> account(List<Column> used, int count) {
    List<String> lines =
        new ArrayList<>(
            List.of("Predicting %s from %d rows.".formatted(nameOf(layout.target()), count)));
    List<String> numeric =
        used.stream().filter(column -> !column.isCategory()).map(Column::name).toList();
    if (!numeric.isEmpty()) {
      lines.add("Used as numbers: " + String.join(", ", numeric) + ".");
    }
    for (Column column : used) {
      if (column.isCategory()) {
        List<String> levels = column.levels();
        lines.add(
            levels.size() == 1
                ? "Left out %s, which has one value in these rows.".formatted(column.name())
                : "Encoded %s as a category: %s, against %s."
                    .formatted(
                        column.name(),
                        FileNotes.listed(levels.subList(1, levels.size())),
                        levels.get(0)));
      }
    }
    if (!leftOut.isEmpty()) {
      lines.add(whatWasLeftOut());
    }
    lines.addAll(remarks.notes());
    return lines.stream().map(Text::oneLine).toList();
  }

  private String whatWasLeftOut() {
    StringJoiner list = new StringJoiner(", ", "Left out ", ".");
    leftOut.forEach((j, reason) -> list.add(nameOf(j) + " (" + reason + ")"));
    return list
        + (leftOut.values().stream().allMatch("as asked"::equals)
            ? ""
            : " --keep COLUMN uses one anyway.");
  }

  private ColumnReader reader(int column) {
    return new ColumnReader(
        nameOf(column), body.cells(column, rows), row -> body.numberOf(rows[row]), mark, remarks);
  }

  private String nameOf(int column) {
    return layout.names().get(column);
  }
}
