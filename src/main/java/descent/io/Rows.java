package descent.io;

import com.univocity.parsers.common.TextParsingException;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.io.input.SequenceReader;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads a CSV file's rows, empty ones included, so that they can be counted as the user sees them.
 */
public final class Rows {
  private static final int MAX_CELLS_IN_ROW = 20_000;

  private Rows() {}

  /**
   * Goes on while {@code wantsMore}. With {@code tentative}, a row that cannot be parsed ends it.
   */
  public static void read(
      Path file, char separator, Predicate<List<String>> wantsMore, boolean tentative)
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
      while (row != null && wantsMore.test(Arrays.stream(row).map(Rows::tidy).toList())) {
        row = parser.parseNext();
      }
    } catch (TextParsingException e) {
      if (!tentative) {
        throw new DataError(
            "Near row "
                + (e.getRecordNumber() + 1)
                + ", a cell or row never ends. Look for an unclosed quote.");
      }
    }
  }

  private static String tidy(String cell) {
    return cell == null ? "" : StringUtils.strip(cell, " \t\r\n\u00a0").replace('−', '-');
  }
}
