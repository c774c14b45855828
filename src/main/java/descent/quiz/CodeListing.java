package descent.quiz;

import descent.edits.Program;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** A file's class as a question prints it: numbered, and without empty lines or comments. */
record CodeListing(String source) {
  private static final int MOST_LINES = 60;
  private static final int WIDEST = 130;

  /** A solution's comments give each formula beside its line. Every line keeps its number. */
  static String withoutRemarks(String source) {
    return Program.withoutComments(source).replaceAll("(?m)[ \t]+$", "");
  }

  /** Returns the lines with nothing but code in them. */
  List<String> lines() {
    return Program.withoutComments(source)
        .lines()
        .map(line -> line.replace("\t", "  ").stripTrailing())
        .toList();
  }

  String line(int number) {
    return lines().get(number - 1).strip();
  }

  boolean fitsAPage() {
    List<String> shown = numbered();
    return shown.size() <= MOST_LINES && shown.stream().allMatch(line -> line.length() <= WIDEST);
  }

  String paragraph() {
    return Paragraph.fixed(String.join("\n", numbered()));
  }

  private List<String> numbered() {
    List<String> lines = lines();
    return IntStream.range(0, lines.size())
        .filter(k -> !lines.get(k).matches("\\s*((package|import) .*;|@Override)?"))
        .mapToObj(k -> StringUtils.leftPad("" + (k + 1), 3) + "  " + lines.get(k))
        .toList();
  }
}
