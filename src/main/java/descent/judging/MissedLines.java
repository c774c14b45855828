package descent.judging;

import static java.nio.charset.StandardCharsets.UTF_8;

import descent.io.Columns;
import java.util.List;
import java.util.stream.IntStream;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.analysis.ICounter;

/** Shows the lines of the code under test that a suite left out. */
final class MissedLines {
  private static final int SHOWN = 5;

  private MissedLines() {}

  static String of(IClassCoverage type) {
    String file = type.getPackageName() + "/" + type.getSourceFileName();
    List<String> source = new String(Judge.resource(file).orElseThrow(), UTF_8).lines().toList();
    List<Integer> missed =
        IntStream.rangeClosed(type.getFirstLine(), type.getLastLine())
            .filter(
                n ->
                    type.getLine(n).getStatus() == ICounter.NOT_COVERED
                        || type.getLine(n).getBranchCounter().getMissedCount() > 0)
            .boxed()
            .toList();
    Columns table = new Columns(3);
    for (int n : missed.subList(0, Math.min(SHOWN, missed.size()))) {
      boolean never = type.getLine(n).getStatus() == ICounter.NOT_COVERED;
      table.add(
          Integer.toString(n), never ? "never ran" : "went one way", source.get(n - 1).strip());
    }
    return "Missed in src/main/java/"
        + file
        + ":\n"
        + table
        + (missed.size() > SHOWN ? "\n… and " + (missed.size() - SHOWN) + " more." : "");
  }
}
