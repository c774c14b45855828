package descent.lab.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.univocity.parsers.csv.CsvWriter;
import descent.core.Metric;
import descent.io.Output;
import descent.io.Rows;
import descent.io.Text;
import descent.lab.Cell;
import descent.lab.Curve;
import descent.rules.Digits;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;

/** Writes the three CSV files. Runs on the MAE add its columns after those of the MSE. */
final class GridCsv {
  static final String CELL = "optimizer,batch,learning_rate,momentum,";

  static final String WEIGHTS = "feature,weight,optimum_weight";

  private static final String STANDING = ",score,score_low,score_high,seeds,rank,advice";

  private GridCsv() {}

  static void write(Results results, Recommendation answer, Output out) throws IOException {
    writeWeights(answer, out);
    boolean mae = results.plan().metric() == Metric.MAE;
    try (Writer file = new OutputStreamWriter(out.open("curves.csv"), UTF_8)) {
      CsvWriter csv =
          open(
              file,
              CELL + "step,train_mse,validation_mse" + (mae ? ",train_mae,validation_mae" : ""));
      for (Curve curve : results.curves()) {
        String[] row = Arrays.copyOf(describe(curve.cell()), mae ? 9 : 7);
        double[][] columns = {
          curve.mse().training(), curve.mse().validation(), curve.training(), curve.validation()
        };
        for (int t = 0; t < curve.steps(); t++) {
          row[4] = Integer.toString(t + 1);
          for (int i = 5; i < row.length; i++) {
            row[i] = Double.toString(columns[i - 5][t]);
          }
          csv.writeRow(row);
        }
      }
      csv.flush();
    }
    try (Writer file = new OutputStreamWriter(out.open("summary.csv"), UTF_8)) {
      String header = CELL + "steps,diverged,train_mse,validation_mse,closed_form_validation_mse";
      CsvWriter csv =
          open(
              file,
              header + (mae ? ",train_mae,validation_mae,optimum_validation_mae" : "") + STANDING);
      List<Standing> ranking = results.board().ranking();
      int tied = results.board().tied().size();
      double closedForm = results.comparison().closedFormMse();
      for (Standing standing : results.board().all()) {
        Curve curve = standing.run();
        csv.addValues((Object[]) describe(curve.cell()));
        csv.addValues(curve.steps(), curve.diverged());
        csv.addValues(
            last(curve, curve.mse().training()), last(curve, curve.mse().validation()), closedForm);
        if (mae) {
          csv.addValues(
              last(curve, curve.training()), last(curve, curve.validation()), results.floor());
        }
        int rank = ranking.indexOf(standing) + 1;
        csv.addValues(
            finite(standing.score()),
            finite(standing.low()),
            finite(standing.high()),
            standing.seeds().size(),
            rank,
            rank > tied ? "" : rank == 1 ? "use" : "tie");
        csv.writeValuesToRow();
      }
      csv.flush();
    }
  }

  private static void writeWeights(Recommendation answer, Output out) throws IOException {
    try (Writer file = new OutputStreamWriter(out.open("weights.csv"), UTF_8)) {
      CsvWriter csv = open(file, WEIGHTS);
      for (Recommendation.Weight weight : answer.weights()) {
        csv.writeRow(
            Text.inCell(weight.feature()),
            Double.isNaN(weight.value()) ? "" : weight.value(),
            weight.optimum());
      }
      csv.flush();
    }
  }

  static CsvWriter open(Writer file, String header) {
    CsvWriter csv = Rows.writer(file);
    csv.writeHeaders(header.split(",", -1));
    return csv;
  }

  private static String[] describe(Cell cell) {
    return new String[] {
      cell.optimizer(),
      "" + cell.batch(),
      Digits.exactly(cell.rate()),
      Digits.exactly(cell.momentum())
    };
  }

  private static String finite(double score) {
    return Double.isFinite(score) ? Double.toString(score) : "";
  }

  /** A run that diverged has no final loss. */
  private static String last(Curve curve, double[] losses) {
    return curve.diverged() ? "" : Double.toString(losses[curve.steps() - 1]);
  }
}
