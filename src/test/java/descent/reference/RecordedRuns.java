package descent.reference;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.univocity.parsers.common.record.Record;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import descent.core.Method;
import descent.lab.Cell;
import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** The 81 runs that the paper's authors saved, in single precision. */
final class RecordedRuns {
  record Step(double[] gradient, double[] theta, double loggedLoss) {}

  private RecordedRuns() {}

  static Map<Cell, List<Step>> read() {
    CsvParserSettings settings = new CsvParserSettings();
    settings.setHeaderExtractionEnabled(true);
    settings.setLineSeparatorDetectionEnabled(true);
    File file = ReferenceData.file("paper/recorded-runs.csv").toFile();
    Map<Cell, List<Step>> runs = new LinkedHashMap<>();
    for (Record row : new CsvParser(settings).iterateRecords(file, UTF_8)) {
      Method method = Method.valueOf(row.getString("optimizer").toUpperCase(Locale.ROOT));
      Cell cell =
          new Cell(
              method,
              row.getInt("batch"),
              row.getDouble("learning_rate"),
              row.getDouble("momentum"));
      double logged =
          Double.parseDouble(row.getString("logged_validation_mse").replace("inf", "Infinity"));
      runs.computeIfAbsent(cell, any -> new ArrayList<>())
          .add(new Step(vector(row, "g"), vector(row, "theta"), logged));
    }
    return runs;
  }

  private static double[] vector(Record row, String prefix) {
    return IntStream.range(0, 6).mapToDouble(j -> row.getDouble(prefix + j)).toArray();
  }
}
