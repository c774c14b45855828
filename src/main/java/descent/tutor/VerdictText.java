package descent.tutor;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.course.Workspace;
import descent.diagnosis.FindingsText;
import descent.io.Launcher;
import descent.io.Text;
import descent.runner.Failure;
import descent.runner.Status;
import descent.worker.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Writes a verdict for a person: one line for where it stands, and one failure to work on. */
public record VerdictText(Style style, SourceTree tree, long seed) {
  static final int FINDINGS_SHOWN = 3;
  private static final int MESSAGE_LINES = 12;

  public String headline(Verdict verdict) {
    String count = verdict.passed() + " of " + verdict.total() + " checks pass";
    String state =
        switch (verdict.status()) {
          case PASSED -> "all " + verdict.total() + " checks pass";
          case FAILED -> count;
          case TODO -> "not started";
          case MISSING -> "the file is missing";
          case COMPILE_ERROR -> "does not compile";
          case TIMEOUT -> "did not finish";
          case CRASHED -> "crashed";
          case FORBIDDEN -> "uses something forbidden";
        };
    state = verdict.suite() == null ? state : verdict.suite().toString();
    String mark =
        switch (verdict.status()) {
          case PASSED -> style.good("✓");
          case TODO -> "·";
          default -> style.bad("✗");
        };
    return mark + " " + style.strong(verdict.id()) + ": " + state;
  }

  /** Explains the most basic failure. */
  public String detail(Verdict verdict) {
    Exercise exercise = Course.find(verdict.id());
    Failure first = verdict.failures().get(0);
    List<String> paragraphs = new ArrayList<>();
    String message = cut(Text.printable(first.message()));
    if (verdict.status() == Status.FAILED) {
      paragraphs.add(failedCheck(first));
      if (verdict.suite() != null && verdict.suite().valid() && verdict.failures().size() > 1) {
        // The lines that were missed are often where the mistake that escaped is.
        paragraphs.add(Text.wrap(verdict.failures().get(1).message(), "  "));
      }
    } else if (verdict.status() == Status.COMPILE_ERROR) {
      // The code and its caret must stay in line, but any advice after them can be wrapped.
      String[] parts = message.split("\n\n", 2);
      paragraphs.add(parts.length == 1 ? message : parts[0] + "\n\n" + Text.wrap(parts[1], ""));
    } else {
      paragraphs.add(Text.wrap(message, ""));
      // A small example that had already failed says more than a run that did not end.
      verdict.failures().stream()
          .skip(1)
          .filter(any -> verdict.status() != Status.TODO)
          .findFirst()
          .ifPresent(earlier -> paragraphs.add(failedCheck(earlier)));
    }
    explanation(verdict, FINDINGS_SHOWN)
        .ifPresent(explanation -> paragraphs.add(style.strong(explanation)));
    if (!first.output().isEmpty()) {
      paragraphs.add(printed(first.output()));
    }
    if (verdict.status() == Status.MISSING && tree.name().equals(Workspace.EXERCISES)) {
      paragraphs.add("To get the stub back: " + Launcher.kata() + " reset " + exercise.id());
    }
    return String.join("\n\n", paragraphs);
  }

  private String failedCheck(Failure failure) {
    String heading = style.strong(Text.wrap("Failed check: " + failure.check() + ".", ""));
    return heading + "\n" + Text.wrap(cut(Text.printable(failure.message())), "  ");
  }

  static String printed(String output) {
    return "You printed:\n" + Text.printable(output).indent(2).stripTrailing();
  }

  /** Returns the first few findings or else the observation or, for a right answer, the remark. */
  public static Optional<String> explanation(Verdict verdict, int most) {
    return verdict.findings().isEmpty()
        ? Optional.ofNullable(verdict.solved() ? verdict.remark() : verdict.observation())
            .map(text -> Text.wrap(text, ""))
        : Optional.of(
            FindingsText.of(
                verdict.findings(),
                verdict.otherLinesRight(),
                Course.find(verdict.id()).fileName(),
                most));
  }

  /** Returns the command that repeats the run. */
  public String repeat(Verdict verdict) {
    String from =
        tree.name().equals(Workspace.EXERCISES) ? "" : " --from " + Launcher.quoted(tree.name());
    boolean ran =
        !Set.of(Status.TODO, Status.MISSING, Status.COMPILE_ERROR).contains(verdict.status());
    String command = Launcher.kata() + " check " + verdict.id() + from;
    return style.faint(
        ran
            ? "To repeat with the same inputs: " + command + " --seed " + seed
            : "To repeat: " + command);
  }

  private static String cut(String message) {
    List<String> lines = message.lines().toList();
    return lines.size() <= MESSAGE_LINES
        ? message
        : String.join("\n", lines.subList(0, MESSAGE_LINES)) + "\n…";
  }
}
