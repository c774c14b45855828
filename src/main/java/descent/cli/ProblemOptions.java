package descent.cli;

import descent.io.BadInput;
import descent.io.DataError;
import descent.lab.Cell;
import descent.lab.PaperProblem;
import descent.lab.Problem;
import descent.lab.data.DecimalMark;
import descent.lab.data.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that choose the grid's data. */
final class ProblemOptions {
  /** The data, and what the report calls it and its features. */
  record Chosen(Problem problem, String name, List<String> features) {}

  @Option(
      names = "--noise",
      paramLabel = "S",
      description = "The deviation of the paper's noise (default: 0.1).")
  String noise;

  @Option(
      names = "--data",
      paramLabel = "FILE",
      description = "Your own CSV, in place of the paper's data.")
  Path data;

  @Option(names = "--target", paramLabel = "COLUMN", description = "The column of FILE to predict.")
  String target;

  @Option(
      names = "--ignore",
      paramLabel = "COLUMN",
      description = "A column of FILE to leave out. May be repeated.")
  List<String> ignored = new ArrayList<>();

  @Option(
      names = "--decimal",
      paramLabel = "point|comma",
      description = "FILE's decimal mark, if its numbers leave that open.")
  DecimalMark decimal;

  Chosen load() throws IOException {
    if (data == null) {
      return paper();
    }
    if (target == null) {
      throw new BadInput("--data needs --target, the name of the column to predict.");
    }
    if (noise != null) {
      throw new BadInput("--noise is for the paper's data. Leave it out, or --data.");
    }
    try {
      Table table = Table.read(data, target, ignored, decimal);
      return new Chosen(
          table.toProblem(), table.target() + " in " + data.getFileName(), table.features());
    } catch (DataError e) {
      throw new BadInput(data + ": " + e.getMessage());
    }
  }

  private Chosen paper() {
    if (target != null || decimal != null || !ignored.isEmpty()) {
      throw new BadInput("--target, --ignore and --decimal describe a file. Name it with --data.");
    }
    double deviation = noise == null ? PaperProblem.NOISE : Numerals.parse(noise);
    if (!(deviation >= 0 && deviation <= 1e6)) {
      throw new BadInput(
          "The noise '" + noise + "' is not a number from 0 to a million. Try --noise 1");
    }
    String name =
        "the paper's data" + (noise == null ? "" : " with noise " + Cell.plain(deviation));
    return new Chosen(
        PaperProblem.withNoise(deviation), name, List.of("x1", "x2", "x3", "x4", "x5"));
  }
}
