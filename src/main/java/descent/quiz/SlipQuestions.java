package descent.quiz;

import descent.course.Exercise;
import descent.diagnosis.departure.Survey;
import descent.diagnosis.mend.Planter;
import descent.edits.Edit;
import descent.io.Text;
import java.util.List;
import java.util.Random;

/** Plants one slip in right code, and asks for its line. Only a worker does this. */
final class SlipQuestions {
  private static final int TRIES_A_QUESTION = 4;
  private static final int LONGEST_SYMPTOM = 7;

  private SlipQuestions() {}

  static List<Question> about(
      Exercise exercise, String right, Planter planter, int count, Random random) {
    String source = CodeListing.withoutRemarks(right);
    if (!new CodeListing(source).fitsAPage()) {
      return List.of();
    }
    return planter.everydayEdits(source, random).stream()
        .limit(TRIES_A_QUESTION * (count + 2L))
        .flatMap(
            edit ->
                planter
                    .plant(source, edit)
                    .map(symptom -> ask(exercise, source, edit, symptom))
                    .stream())
        .limit(count)
        .toList();
  }

  private static Question ask(Exercise exercise, String source, Edit edit, Survey.Outcome symptom) {
    CodeListing wrong = new CodeListing(edit.applyTo(source));
    String task =
        exercise.optimizer() == null
            ? Paragraph.join(
                "This is the lesson of " + exercise.id() + ".", Paragraph.fixed(exercise.lesson()))
            : RuleQuestions.stated(exercise.id(), exercise.optimizer().rule());
    String text =
        Paragraph.join(
            task,
            "This code was right, until one line was changed.",
            wrong.paragraph(),
            told(symptom),
            "Which line is wrong? Give its number.");
    String why =
        Paragraph.join(
            "The slip is in line %d. With the second form of it, every check passes:"
                .formatted(edit.line()),
            Paragraph.fixed(
                wrong.line(edit.line()) + "\n" + new CodeListing(source).line(edit.line())),
            "The change " + edit.kind().description() + ".");
    return Question.ofCount(Question.Kind.FIND_THE_SLIP, exercise.id(), text, edit.line(), why)
        .about(wrong.source());
  }

  /** What is thrown is told without its place. */
  private static String told(Survey.Outcome symptom) {
    String fails = "It now fails the check \"" + symptom.check() + "\"";
    if (!symptom.gaveAResult()) {
      return fails + ", by throwing " + symptom.failure().getClass().getSimpleName() + ".";
    }
    String seen = String.valueOf(symptom.failure().getMessage()).strip();
    boolean brief =
        symptom.last().isExample()
            && seen.lines().count() <= LONGEST_SYMPTOM
            && !seen.contains(".java:");
    return brief ? Paragraph.join(fails + ":", Paragraph.fixed(Text.wrap(seen, ""))) : fails + ".";
  }
}
