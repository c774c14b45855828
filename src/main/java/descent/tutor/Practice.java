package descent.tutor;

import com.google.gson.JsonPrimitive;
import descent.io.Text;
import descent.quiz.Dealer;
import descent.quiz.Paragraph;
import descent.quiz.Question;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A quiz in the terminal. A kind of question that is missed comes back, at the end and next time.
 */
public final class Practice {
  private static final int PLOT_WIDTH = 60;
  private static final int PLOT_HEIGHT = 13;
  private static final Pattern NUMBER =
      Pattern.compile("(?i)(?:line *)?([-+]?(?:\\d+\\.?\\d*|\\.\\d+))");

  private final Dealer dealer;
  private final Missed missed;
  private final BufferedReader in;
  private final PrintWriter out;
  private final Style style = Style.forOutput();
  private int asked;
  private int right;
  private boolean quitting;

  public Practice(Dealer dealer, Missed missed, BufferedReader in, PrintWriter out) {
    this.dealer = dealer;
    this.missed = missed;
    this.in = in;
    this.out = out;
  }

  /** Begins with the kinds in {@code first}. Says whether there was anything to ask. */
  public boolean run(int count, List<Question.Kind> first, Random random) throws IOException {
    List<Question.Kind> kinds =
        Stream.concat(first.stream(), Stream.of(Question.Kind.values())).distinct().toList();
    Map<Question.Kind, Dealer.Slot> again = new LinkedHashMap<>();
    for (int turn = 0; turn < count * kinds.size() && asked < count && !quitting; turn++) {
      Optional<Dealer.Dealt> dealt = dealer.next(kinds.get(turn % kinds.size()), random);
      if (dealt.isPresent()
          && !ask(
              dealt.get().question(),
              first.contains(dealt.get().slot().kind()) && turn < kinds.size()
                  ? ", which you missed last time"
                  : "")) {
        again.put(dealt.get().slot().kind(), dealt.get().slot());
      }
    }
    for (Dealer.Slot slot : again.values()) {
      Optional<Question> another = quitting ? Optional.empty() : dealer.deal(slot, random);
      if (another.isPresent()) {
        ask(another.get(), ", once more");
      }
    }
    if (asked > 0) {
      String due =
          missed.kinds().stream().map(Question.Kind::label).collect(Collectors.joining(", "));
      out.println(
          "\n"
              + Text.sentence(
                  "You got %d of %d right.%s"
                      .formatted(
                          right,
                          asked,
                          due.isEmpty() ? "" : " Next time begins with: " + due + ".")));
    }
    return asked > 0 || quitting;
  }

  private boolean ask(Question question, String note) throws IOException {
    out.println(
        "\n"
            + style.strong("Question " + (asked + 1) + ": " + question.kind().label() + note)
            + "\n\n"
            + laidOut(question.text()));
    if (question.plot() != null) {
      out.println(
          "\n"
              + String.join(
                  "\n", new PlotText(question.plot(), PLOT_WIDTH, PLOT_HEIGHT).lines(style)));
    }
    Optional.ofNullable(question.choices())
        .ifPresent(
            choices ->
                out.println(
                    choices.stream()
                        .map(choice -> "\n  " + question.inWords(new JsonPrimitive(choice)))
                        .collect(Collectors.joining())));
    Optional<JsonPrimitive> reply = replyTo(question);
    if (quitting) {
      return true;
    }
    boolean good = reply.filter(question::accepts).isPresent();
    String key = "The answer is " + question.inWords(question.answer()) + ".";
    out.println(
        "\n"
            + (good ? style.good("✓ Right.") : style.bad(reply.isPresent() ? "✗ No." : "✗"))
            + " "
            + key);
    reply
        .filter(any -> !good)
        .flatMap(question::mistakeBehind)
        .ifPresent(
            says ->
                out.println(Text.sentence("Your answer is what this mistake would give: " + says)));
    out.println("\n" + laidOut(question.explanation()));
    asked++;
    right += good ? 1 : 0;
    missed.note(question.kind(), good);
    return good;
  }

  /** Asks until a reply can be read. Is absent if the student passes, or quits. */
  private Optional<JsonPrimitive> replyTo(Question question) throws IOException {
    while (true) {
      out.print(
          "\n"
              + style.faint(
                  (question.choices() == null ? "Type a number" : "Type a letter")
                      + ", ? to be told, or q to quit:")
              + " ");
      out.flush();
      String line = in.readLine();
      String typed = line == null ? "q" : line.strip();
      quitting = typed.equalsIgnoreCase("q");
      Optional<JsonPrimitive> reply = read(typed, question.choices());
      if (quitting || typed.equals("?") || reply.isPresent()) {
        out.print(line == null ? "\n" : "");
        return reply;
      }
    }
  }

  private static Optional<JsonPrimitive> read(String typed, List<String> choices) {
    if (choices == null) {
      return Optional.of(NUMBER.matcher(typed.replace(',', '.').replace('−', '-')))
          .filter(Matcher::matches)
          .map(number -> new JsonPrimitive(Double.valueOf(number.group(1))));
    }
    return choices.stream()
        .filter(
            choice ->
                choice.equalsIgnoreCase(typed)
                    || Question.letter(choices.indexOf(choice))
                        .equalsIgnoreCase(typed.replace(")", "")))
        .findFirst()
        .map(JsonPrimitive::new);
  }

  private static String laidOut(String text) {
    return Paragraph.in(Text.printable(text)).stream()
        .map(
            each ->
                each.fixed() ? each.text().indent(2).stripTrailing() : Text.sentence(each.text()))
        .collect(Collectors.joining("\n\n"));
  }
}
