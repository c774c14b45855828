package descent.tutor;

import descent.course.Course;
import descent.course.Exercise;
import descent.io.Launcher;
import descent.io.Text;
import descent.quiz.Dealer;
import descent.runner.Status;
import descent.worker.Verdict;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** What watch mode prints: a screen on a terminal, a log on a pipe, or a line of JSON a verdict. */
final class WatchScreen {
  private static final int BAR = 20;

  /** What is left of 24 rows under the header and above the keys. */
  private static final int BODY_ROWS = 19;

  private static final String CLEAR = "\u001b[H\u001b[2J";

  private final Session session;
  private final boolean json;
  private final PrintWriter out;
  private final PrintWriter aside;
  private final Style style = Style.forOutput();
  private final VerdictText text;
  private String news = "";
  private String failure = "";

  /** With JSON, whatever is not a verdict goes to {@code err}. */
  WatchScreen(Session session, boolean json, PrintWriter out, PrintWriter err) {
    this.session = session;
    this.json = json;
    this.out = out;
    this.aside = json ? err : out;
    this.text = new VerdictText(style, session.tree(), session.seed());
    if (Style.onTerminal()) {
      // However the tool ends, the shell's prompt should start on a line of its own.
      Runtime.getRuntime().addShutdownHook(new Thread(err::println));
    }
  }

  /** Shows a verdict. A pass that the student is leaving behind heads the next screen instead. */
  void verdict(Verdict verdict, boolean leaving) {
    Exercise exercise = Course.find(verdict.id());
    failure = verdict.status() == Status.FAILED ? text.detail(verdict) + "\n\n" : "";
    if (json) {
      out.println(Json.verdicts(session, List.of(verdict)));
    } else if (leaving) {
      // A terminal has shown the pass already, and has no row to spare.
      String headline =
          Style.onTerminal() && !offer(exercise).isEmpty() ? "" : "   " + text.headline(verdict);
      news = headline + offer(exercise) + remark(verdict) + milestone(exercise);
    } else if (verdict.solved()) {
      page(exercise, text.headline(verdict) + remark(verdict) + printed(exercise));
    } else if (verdict.status() == Status.TODO) {
      lesson(exercise);
    } else {
      String remark = verdict.remark() == null ? "" : "\n" + Text.wrap(verdict.remark(), "");
      page(
          exercise,
          text.headline(verdict)
              + remark
              + "\n\n"
              + text.detail(verdict)
              + "\n\n"
              + text.repeat(verdict));
    }
  }

  /** Adds what a search has found. A terminal is drawn anew, and a log gets only what is new. */
  void followUp(Verdict before, Verdict after) {
    if (json || Style.onTerminal()) {
      verdict(after, false);
    } else if (!after.findings().equals(before.findings())) {
      out.println("\n" + VerdictText.explanation(after, VerdictText.FINDINGS_SHOWN).orElse(""));
    }
  }

  /** On a terminal, shows a pass with its picture or its printing. Says whether there was any. */
  boolean showOff(Verdict verdict) {
    if (json || !Style.onTerminal()) {
      return false;
    }
    Exercise exercise = Course.find(verdict.id());
    String words = remark(verdict) + printed(exercise);
    Optional<String> picture =
        new PassText(session, style)
            .picture(exercise, BODY_ROWS + 1 - StringUtils.countMatches(words, '\n'));
    if (picture.isEmpty() && printed(exercise).isEmpty()) {
      return false;
    }
    failure = "";
    news = "   " + text.headline(verdict);
    show(
        header() + words + picture.map(drawn -> "\n\n" + drawn).orElse(""),
        "Press Enter to go on, or: "
            + (exercise.optimizer() == null ? "" : "p play with it  ")
            + "e lesson  l list  q quit");
    return true;
  }

  private String printed(Exercise exercise) {
    return new PassText(session, style).printed(exercise).map(output -> "\n" + output).orElse("");
  }

  void list(Exercise current) {
    page(
        current,
        new Listing(session, style)
            .compact(current, Style.onTerminal() ? BODY_ROWS : Integer.MAX_VALUE));
  }

  /** Offers a quiz on a chapter that is now complete. */
  private String offer(Exercise solved) {
    List<Exercise> chapter =
        Course.exercises().stream()
            .filter(each -> each.chapter().equals(solved.chapter()))
            .toList();
    return chapter.stream().anyMatch(Dealer::suits) && chapter.stream().allMatch(session::isSolved)
        ? "   Chapter done. Try " + Launcher.kata() + " quiz " + solved.chapter()
        : "";
  }

  /** The student is about to be led past the core course, and should know that it is done. */
  private String milestone(Exercise solved) {
    return !solved.elective() && Course.core().stream().allMatch(session::isSolved)
        ? "\nYou have finished the core course.\n" + race()
        : "";
  }

  private String race() {
    return "See your optimizers race: "
        + Launcher.kata()
        + " grid --from "
        + Launcher.quoted(session.tree().name());
  }

  private static String remark(Verdict verdict) {
    return VerdictText.explanation(verdict, 0).map(remark -> "\n" + remark).orElse("");
  }

  /** Takes the place of the keys, so that a slow run is not mistaken for a missed save. */
  void checking(Exercise exercise) {
    if (Style.onTerminal() && !json) {
      out.print("\r\u001b[K" + style.strong("Checking " + exercise.id() + "…"));
      out.flush();
    }
  }

  void trouble(String message) {
    aside.println("\n" + Text.wrap(message + " Press r to retry, or q to quit.", ""));
  }

  /** Says whether the other end of the output has gone, as it does after {@code | head}. */
  boolean isUnread() {
    return out.checkError() || Console.isPipeBroken();
  }

  void skipped(Exercise exercise) {
    news = "   Left " + exercise.id() + " for later";
  }

  /** Shows the newest hint, under the failure that it is wanted for. */
  void hint(Exercise exercise, List<String> hints) {
    page(
        exercise,
        failure.isEmpty() ? String.join("\n\n", hints) : failure + hints.get(hints.size() - 1));
  }

  void lesson(Exercise exercise) {
    String[] titleAndRest = exercise.lesson().split("\n", 2);
    page(exercise, style.strong(titleAndRest[0]) + "\n" + titleAndRest[1]);
  }

  void finished() {
    aside.println(header() + "\n\nEvery exercise is solved. " + race());
  }

  void page(Exercise exercise, String body) {
    String keys =
        exercise.optimizer() != null && Style.onTerminal()
            ? "Save to check, or: h hint  e lesson  l list  r rerun  p play  n next  q quit"
            : "Save to check, or press: h hint  e lesson  l list  r rerun  n next  q quit";
    show(
        header() + "\nEdit " + style.strong(session.tree().pathOf(exercise)) + "\n\n" + body, keys);
  }

  private void show(String page, String keys) {
    aside.print(page + "\n\n" + style.faint(keys) + (Style.onTerminal() && !json ? " " : "\n"));
    aside.flush();
  }

  private String header() {
    int total = Course.exercises().size();
    int solved = session.countSolved();
    // A terminal is cleared, and the first word of this with it.
    String unsaved = session.progress().isSaved() ? "" : " (progress not saved)";
    String header =
        Text.bar(solved, total, BAR, style::good) + " " + solved + "/" + total + unsaved + news;
    news = "";
    return (Style.onTerminal() && !json ? CLEAR : "\n") + header;
  }
}
