package descent.lab.data;

import static descent.io.Phrases.quoted;
import static descent.lab.data.FileNotes.argument;

import descent.io.Phrases;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Decides what one column holds, and turns it into numbers. */
final class ColumnReader {
  private static final int MAX_LEVELS = 100;
  private static final int ROWS_FOR_A_LEVEL = 3;

  /** Beyond this, a squared error would pass for divergence. */
  private static final double MAX_SIZE = 1e18;

  /** A spreadsheet may save a date as its days since 1900. */
  private static final int YEAR_2000 = 36_526;

  private static final int YEAR_2040 = 51_136;

  private static final Pattern ID_NAME =
      Pattern.compile("(?i:(.*[\\W_])?id|id[\\W_].*)|.*[a-z]I[Dd]");
  private static final Pattern ROW_NAME =
      Pattern.compile(
          "(?i)index|row(.?(names?|n\\w*))?|#|n[or]\\.?|unnamed: \\d+|.*[\\W_](no|nr|number|code)\\.?");
  private static final Pattern DATE_NAME =
      Pattern.compile("(?i)(.*[\\W_])?(date|datetime|timestamp)([\\W_].*)?");

  /** Such as "12 kg", or a currency sign that was not saved as UTF-8. */
  private static final Pattern MEASURE =
      Pattern.compile("-?\\d[\\d.,]* ?[^\\d\\s]{1,8}|\\x{FFFD} ?\\d[\\d.,]*");

  private final String name;
  private final List<String> cells;
  private final IntUnaryOperator rowNumber;
  private final DecimalMark mark;
  private final FileNotes remarks;
  private final double[] values;
  private final List<String> present;
  private final int[] strays;

  ColumnReader(
      String name,
      List<String> cells,
      IntUnaryOperator rowNumber,
      DecimalMark mark,
      FileNotes remarks) {
    this.name = name;
    this.cells = cells;
    this.rowNumber = rowNumber;
    this.mark = mark;
    this.remarks = remarks;
    values = cells.parallelStream().mapToDouble(cell -> Cells.number(cell, mark)).toArray();
    present = cells.stream().filter(cell -> !cell.isEmpty()).toList();
    strays = rowsWhere(row -> Double.isNaN(values[row]) && !cells.get(row).isEmpty());
  }

  /** A few words such as "unknown" may fill most of a column that has many different numbers. */
  boolean holdsNumbers() {
    if (2 * strays.length < present.size()) {
      return true;
    }
    List<String> different = present.stream().distinct().toList();
    return 2 * different.stream().filter(Cells::isNumber).count() > different.size();
  }

  /** Returns what the column is, if it is of no use for predicting. */
  Optional<String> whyLeftOut() {
    if (present.isEmpty()) {
      return Optional.of("empty");
    }
    if (holdsNumbers()) {
      return whyNumbersAreLeftOut();
    }
    if (mostAre(Cells::isDate)) {
      return Optional.of("dates or times");
    }
    int levels = levels().size();
    if (levels == 1) {
      return Optional.of("one value throughout");
    }
    if (levels <= MAX_LEVELS && ROWS_FOR_A_LEVEL * levels <= present.size()) {
      return Optional.empty();
    }
    if (!ID_NAME.matcher(name).matches() && mostAre(MEASURE.asMatchPredicate())) {
      remarks.problem(
          "Column '%s' has text beside its numbers, as in %s. Remove the text, or add --ignore %s",
          name, quoted(present.get(0)), argument(name));
    }
    return Optional.of(
        levels == present.size()
            ? "different text in every row"
            : "text with " + levels + " different values");
  }

  private Optional<String> whyNumbersAreLeftOut() {
    if (ID_NAME.matcher(name).matches() && mostAre(cell -> cell.matches("\\d+"))) {
      return Optional.of("an identifier");
    }
    if (strays.length > 0 || Arrays.stream(values).anyMatch(value -> Math.abs(value % 1) > 0)) {
      return Optional.empty();
    }
    double[] numbers = Arrays.stream(values).filter(Double::isFinite).sorted().toArray();
    double first = numbers[0];
    double last = numbers[numbers.length - 1];
    if (DATE_NAME.matcher(name).matches() && first > 10_000) {
      return Optional.of("dates or times");
    }
    boolean unique = IntStream.range(1, numbers.length).allMatch(i -> numbers[i] > numbers[i - 1]);
    return unique && (countsRows(first, last) || ROW_NAME.matcher(name).matches())
        ? Optional.of(TableReader.ROW_NUMBERS)
        : Optional.empty();
  }

  /**
   * Rows may have been sorted or removed since they were numbered. Ages and years are not these.
   */
  private boolean countsRows(double first, double last) {
    boolean years = first >= 1700 && last <= 2100;
    return last - first < 1.25 * present.size()
        && first >= 0
        && (first <= 2 || (first >= 1000 && !years));
  }

  Column asNumbers(boolean isTarget) {
    if (isTarget && !holdsNumbers() && !present.isEmpty()) {
      remarks.problem(
          "Column '%s' holds text, such as %s. Give --target a column of numbers.",
          name, quoted(cells.get(strays[0])));
    } else if (strays.length > 0) {
      refuseStrays(isTarget);
    }
    int[] huge = rowsWhere(row -> Math.abs(values[row]) > MAX_SIZE);
    if (huge.length > 0) {
      remarks.problem("%s is past the limit of 1e18. Rescale the column.", place(huge[0]));
    }
    readUnits();
    if (!isTarget
        && rowsWhere(
                    row ->
                        values[row] % 1 == 0 && values[row] > YEAR_2000 && values[row] < YEAR_2040)
                .length
            == present.size()) {
      remarks.note(
          "%s could be a spreadsheet's dates. If so, add --ignore %s", name, argument(name));
    }
    // What was refused above is not missing as well.
    Arrays.stream(strays).forEach(row -> values[row] = 0);
    return new Column(name, values, List.of());
  }

  Column asCategory() {
    Map<String, Integer> counts = levels();
    List<String> levels = List.copyOf(counts.keySet());
    if (levels.size() < present.stream().distinct().count()) {
      remarks.note(
          "In %s, took words that differ only in letter case or encoding for the same.", name);
    }
    List<String> lone =
        levels.stream().filter(level -> counts.get(level) == 1).map(Phrases::quoted).toList();
    if (!lone.isEmpty()) {
      remarks.note("In %s, only one row has %s. Check the spelling.", name, FileNotes.listed(lone));
    }
    return new Column(
        name,
        cells.stream()
            .mapToDouble(
                cell ->
                    cell.isEmpty()
                        ? Double.NaN
                        : Collections.binarySearch(
                            levels,
                            Normalizer.normalize(cell, Normalizer.Form.NFKC),
                            String.CASE_INSENSITIVE_ORDER))
            .toArray(),
        levels);
  }

  private void refuseStrays(boolean isTarget) {
    List<String> words = Arrays.stream(strays).mapToObj(cells::get).distinct().toList();
    String others =
        strays.length == 1
            ? ""
            : " (%d such cells: %s)"
                .formatted(
                    strays.length, FileNotes.listed(words.stream().map(Phrases::quoted).toList()));
    if (Cells.isNumber(words.get(0))) {
      remarks.problem(
          "%s does not have the decimal %s of the others%s. Use one mark throughout.",
          place(strays[0]), mark.name().toLowerCase(Locale.ROOT), others);
      return;
    }
    String column = isTarget ? "" : ", or --ignore " + argument(name) + " to leave the column out";
    boolean few = !isTarget && ROWS_FOR_A_LEVEL * levels().size() <= Math.min(present.size(), 30);
    remarks.problem(
        "%s is not a number%s. Correct it, or add --missing %s to drop such rows%s%s",
        place(strays[0]),
        others,
        argument(StringUtils.abbreviate(words.get(0), 200)),
        column,
        few ? ", or --category " + argument(name) : "");
  }

  private void readUnits() {
    // A spreadsheet may write 0 with no sign.
    Set<String> units = new TreeSet<>();
    Arrays.stream(rowsWhere(row -> Math.abs(values[row]) > 0))
        .forEach(row -> units.add(Cells.unit(cells.get(row))));
    if (!units.contains("%")) {
      units.remove("");
    }
    if (units.size() > 1) {
      remarks.problem(
          "Column '%s' mixes %s. Use one unit throughout, or add --ignore %s",
          name,
          String.join(
              " and ",
              units.stream().map(unit -> unit.isEmpty() ? "plain numbers" : unit).toList()),
          argument(name));
    } else if (!units.isEmpty()) {
      remarks.note("Read %s in %s, as the number beside the sign.", name, units.iterator().next());
    }
  }

  /** Counts the rows of each word, in the order of the alphabet. */
  private Map<String, Integer> levels() {
    Map<String, Integer> levels = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    present.forEach(
        cell -> levels.merge(Normalizer.normalize(cell, Normalizer.Form.NFKC), 1, Integer::sum));
    return levels;
  }

  private String place(int row) {
    return "Row %d, column '%s': %s"
        .formatted(rowNumber.applyAsInt(row), name, quoted(cells.get(row)));
  }

  private boolean mostAre(Predicate<String> kind) {
    return 2 * present.stream().filter(kind).count() > present.size();
  }

  private int[] rowsWhere(IntPredicate test) {
    return IntStream.range(0, cells.size()).filter(test).toArray();
  }
}
