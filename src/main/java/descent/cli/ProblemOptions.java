package descent.cli;

import descent.io.BadInput;
import descent.io.DataError;
import descent.lab.PaperProblem;
import descent.lab.Problem;
import descent.lab.data.DecimalMark;
import descent.lab.data.Table;
import descent.lab.data.TableOptions;
import descent.lab.report.Subject;
import descent.rules.Digits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that choose the grid's data. */
final class ProblemOptions {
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
      description = "Columns of FILE to leave out, with commas between.")
  List<String> ignored = new ArrayList<>();

  @Option(
      names = "--decimal",
      paramLabel = "point|comma",
      description = "FILE's decimal mark, if its numbers leave that open.")
  DecimalMark decimal;

  @Option(
      names = "--keep",
      paramLabel = "COLUMN",
      description = "Columns to use, though they look like identifiers, row numbers or free text.")
  List<String> kept = new ArrayList<>();

  @Option(
      names = "--category",
      paramLabel = "COLUMN",
      description = "Columns whose numbers name categories.")
  List<String> categories = new ArrayList<>();

  @Option(
      names = "--missing",
      paramLabel = "WORD",
      description = "Another word for a missing value. May be repeated.")
  List<String> missing = new ArrayList<>();

  @Option(
      names = "--skip-rows",
      paramLabel = "N",
      split = ",",
      description = "Rows of FILE to leave out, counted as a spreadsheet does.")
  List<Integer> skippedRows = new ArrayList<>();

  @Option(names = "--no-header", description = "FILE has no header. Its columns are 1, 2, …")
  boolean noHeader;

  @Option(names = "--header", description = "FILE has a header, though its names are numbers.")
  boolean header;

  Subject load() throws IOException {
    if (data == null) {
      return paper();
    }
    if (target == null) {
      throw new BadInput("--data needs --target, the name of the column to predict.");
    }
    if (noise != null) {
      throw new BadInput("--noise is for the paper's data. Leave it out, or --data.");
    }
    if (header && noHeader) {
      throw new BadInput("Give --header or --no-header, not both.");
    }
    try {
      Table table =
          Table.read(
              data,
              new TableOptions(
                  target,
                  (header || noHeader) ? header : null,
                  decimal,
                  ignored,
                  kept,
                  categories,
                  missing,
                  skippedRows));
      Problem problem = table.toProblem();
      String name = (noHeader ? "column " : "") + table.target() + " in " + data.getFileName();
      return new Subject(
          problem,
          name,
          table.target(),
          table.unit(),
          table.features(),
          true,
          table.account(),
          table.warnings(problem),
          table.ownUnits());
    } catch (DataError e) {
      throw new BadInput(data + ": " + e.getMessage());
    }
  }

  private Subject paper() {
    if (target != null
        || decimal != null
        || header
        || noHeader
        || !Stream.of(ignored, kept, categories, missing, skippedRows).allMatch(List::isEmpty)) {
      throw new BadInput("--target, --ignore and the like describe a file. Name it with --data.");
    }
    double deviation = noise == null ? PaperProblem.NOISE : Numerals.parse(noise);
    if (!(deviation >= 0 && deviation <= 1e6)) {
      throw new BadInput(
          "The noise '" + noise + "' is not a number from 0 to a million. Try --noise 1");
    }
    String name =
        "the paper's data" + (noise == null ? "" : " with noise " + Digits.exactly(deviation));
    return new Subject(
        PaperProblem.withNoise(deviation),
        name,
        "y",
        "",
        List.of("x1", "x2", "x3", "x4", "x5"),
        false,
        List.of(),
        List.of(),
        UnaryOperator.identity());
  }
}
