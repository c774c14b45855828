package descent.lab.data;

import descent.core.Dataset;
import descent.io.DataError;
import descent.io.Rows;
import descent.lab.PaperProblem;
import descent.lab.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A user's CSV file as numbers.
 *
 * @param data with a last column of ones, for the intercept
 */
public record Table(List<String> features, String target, Dataset data) {
  private static final long MAX_BYTES = 100_000_000;
  private static final int MIN_ROWS = 10;

  /** Reads every column but those ignored. With {@code mark} null, the numbers must show theirs. */
  public static Table read(Path file, String target, List<String> ignored, DecimalMark mark)
      throws IOException {
    if (Files.isDirectory(file)) {
      throw new DataError("This is a folder. Give --data a CSV file.");
    }
    if (Files.size(file) > MAX_BYTES) {
      throw new DataError("The file is past the limit of 100 MB. Use a sample of its rows.");
    }
    Layout layout = Layout.find(file, target);
    TableReader reader =
        new TableReader(layout, ignored, mark == null ? markOf(file, layout, ignored) : mark);
    Rows.read(file, layout.separator(), reader::take, false);
    if (reader.rows() < MIN_ROWS) {
      throw new DataError(
          "There are %d rows of data, and a comparison needs at least %d."
              .formatted(reader.rows(), MIN_ROWS));
    }
    return reader.table();
  }

  /** The first cell that only one convention can read decides. "1,234" and "1.234" cannot. */
  private static DecimalMark markOf(Path file, Layout layout, List<String> ignored)
      throws IOException {
    List<Integer> columns = TableReader.columnsUsed(layout, ignored);
    List<DecimalMark> decided = new ArrayList<>();
    List<String> doubts = new ArrayList<>();
    AtomicInteger number = new AtomicInteger();
    Rows.read(
        file,
        layout.separator(),
        row -> {
          boolean isData = number.incrementAndGet() > layout.headerRow();
          for (int column : isData ? columns : List.<Integer>of()) {
            String cell = column < row.size() ? row.get(column) : "";
            double point = DecimalMark.POINT.read(cell);
            double comma = DecimalMark.COMMA.read(cell);
            if (Double.isNaN(point) != Double.isNaN(comma)) {
              decided.add(Double.isNaN(point) ? DecimalMark.COMMA : DecimalMark.POINT);
            } else if (Double.compare(point, comma) != 0
                && doubts.isEmpty()
                && (layout.separator() != ',' || cell.contains(","))) {
              doubts.add(
                  "In row %s, '%s' could be a fraction or a number of thousands."
                      .formatted(number, cell));
            }
          }
          return decided.isEmpty() && number.get() <= TableReader.MAX_ROWS;
        },
        false);
    if (decided.isEmpty() && !doubts.isEmpty()) {
      throw new DataError(
          doubts.get(0) + " Say which mark is decimal: --decimal point, or --decimal comma.");
    }
    return decided.isEmpty() ? DecimalMark.POINT : decided.get(0);
  }

  /**
   * Splits the rows as the paper does, and standardises the features on the training rows. Runs
   * start at 0, so that the order of the columns makes no difference.
   */
  public Problem toProblem() {
    Problem split = PaperProblem.splitLikeThePaper(data);
    Standardiser scale = new Standardiser(split.training());
    return new Problem(
        scale.apply(split.training()), scale.apply(split.validation()), new double[data.columns()]);
  }
}
