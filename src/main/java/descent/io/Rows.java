package descent.io;

import com.univocity.parsers.common.TextParsingException;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import com.univocity.parsers.csv.CsvWriter;
import com.univocity.parsers.csv.CsvWriterSettings;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.apache.commons.io.input.SequenceReader;
import org.apache.commons.lang3.StringUtils;

/**
 * A CSV file's rows, empty ones included, so that they can be counted as the user sees them.
 *
 * @param top the first rows, among which a header may be looked for
 */
public record Rows(Path file, char separator, List<List<String>> top) {
  /** What spreadsheets write. The comma follows the others, as it may be a decimal mark. */
  public static final List<Character> SAVED = List.of('\t', ';', ',');

  /** What databases write as well. */
  public static final List<Character> EXPORTED = List.of('\t', ';', '|', ',');

  /** What programs print as well. Any number of spaces is one separator. */
  public static final List<Character> PRINTED = List.of('\t', ';', '|', ',', ' ');

  private static final int ROWS_IN_TOP = 100;
  private static final int MAX_CELLS_IN_ROW = 20_000;

  /**
   * Takes the first of the separators under which the top has the highest {@code likeness} to the
   * table that is expected. The parser can guess a separator too, but a title or decimal commas
   * mislead it.
   */
  public static Rows open(
      Path file, List<Character> separators, ToLongFunction<List<List<String>>> likeness)
      throws IOException {
    List<Rows> readings = new ArrayList<>();
    for (char separator : separators) {
      List<List<String>> top = new ArrayList<>();
      try {
        parse(file, separator, row -> top.add(row) && top.size() < ROWS_IN_TOP);
      } catch (TextParsingException e) {
        // Under the wrong separator a quote may seem unclosed. If it is, forEach says so.
      }
      readings.add(new Rows(file, separator, top));
    }
    return readings.stream()
        .reduce(BinaryOperator.maxBy(Comparator.comparingLong(r -> likeness.applyAsLong(r.top))))
        .orElseThrow();
  }

  /** Goes through the whole file, from its first row, without holding it in memory. */
  public void forEach(Consumer<List<String>> action) throws IOException {
    int[] read = {0};
    int[] widest = {0};
    try {
      parse(
          file,
          separator,
          row -> {
            read[0]++;
            if (hidesRows(row, widest[0])) {
              throw unclosedQuote(read[0]);
            }
            widest[0] = Math.max(widest[0], row.size());
            action.accept(row);
            return true;
          });
    } catch (TextParsingException e) {
      throw unclosedQuote(read[0] + 1);
    }
  }

  /** A cell may have several lines, but not several that are each a whole row. */
  private boolean hidesRows(List<String> row, int width) {
    for (String cell : row) {
      if (width > 1
          && cell.indexOf('\n') >= 0
          && cell.lines()
                  .skip(1)
                  .filter(line -> StringUtils.countMatches(line, separator) == width - 1)
                  .count()
              > 1) {
        return true;
      }
    }
    return false;
  }

  private static DataError unclosedQuote(int row) {
    return new DataError(
        "Near row " + row + ", a cell runs on into the rows below. Look for an unclosed quote.");
  }

  public static boolean isBlank(List<String> row) {
    return row.stream().allMatch(String::isEmpty);
  }

  /** Says whether a row has a value beyond the columns of a header. */
  public static boolean overflows(List<String> row, List<String> header) {
    return row.size() > header.size() && !isBlank(row.subList(header.size(), row.size()));
  }

  /** Returns a cell, which is empty if the row ends before it, or if the column is −1. */
  public static String cell(List<String> row, int column) {
    return column >= 0 && column < row.size() ? row.get(column) : "";
  }

  private static void parse(Path file, char separator, Predicate<List<String>> wantsMore)
      throws IOException {
    CsvParserSettings settings = new CsvParserSettings();
    settings.getFormat().setDelimiter(separator);
    settings.getFormat().setLineSeparator("\n");
    settings.setCommentProcessingEnabled(false);
    settings.setSkipEmptyLines(false);
    settings.setReadInputOnSeparateThread(false);
    settings.setMaxColumns(MAX_CELLS_IN_ROW);
    settings.setMaxCharsPerColumn(100_000);
    CsvParser parser = new CsvParser(settings);
    try (BufferedReader text = new BufferedReader(Storage.reader(Files.newInputStream(file)))) {
      // The parser knows one kind of line end, and a file may mix them.
      Iterable<Reader> lines =
          () -> text.lines().<Reader>map(line -> new StringReader(line + "\n")).iterator();
      parser.beginParsing(new SequenceReader(lines));
      String[] row = parser.parseNext();
      while (row != null && wantsMore.test(cells(row, separator))) {
        row = parser.parseNext();
      }
    }
  }

  private static List<String> cells(String[] row, char separator) {
    return Arrays.stream(row)
        .map(Rows::tidy)
        .filter(cell -> separator != ' ' || !cell.isEmpty())
        .toList();
  }

  private static String tidy(String cell) {
    return cell == null ? "" : StringUtils.strip(cell, " \t\r\n\u00a0").replace('−', '-');
  }

  /** Returns the writer of every CSV file that the tool makes. */
  public static CsvWriter writer(Writer file) {
    CsvWriterSettings settings = new CsvWriterSettings();
    settings.getFormat().setLineSeparator("\n");
    settings.setQuoteEscapingEnabled(true);
    // Where spreadsheets split at semicolons, an unquoted one would start a new cell.
    settings.setQuotationTriggers(';', '\t');
    return new CsvWriter(file, settings);
  }
}
