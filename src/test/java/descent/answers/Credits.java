package descent.answers;

import descent.Trees;
import descent.authoring.Answer;
import descent.course.Exercise;
import descent.grading.credit.Credit;
import descent.grading.marks.CreditFinder;
import descent.io.Storage;
import descent.runner.Status;
import descent.worker.CheckedAnswer;
import descent.worker.Checker;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.yaml.snakeyaml.Yaml;

/** The bounds on credit by parts. Each exception is listed, with its reason. */
final class Credits {
  private static final Map<String, List<String>> EXCEPTIONS =
      new Yaml().load(Storage.read(Path.of("src/test/resources/credit-exceptions.yaml")));

  private Credits() {}

  static CheckedAnswer grade(Checker checker, Exercise exercise, String source) {
    return checker.explainUnlessSettled(gradeWithoutASearch(checker, exercise, source));
  }

  /** A known mistake's credit does not wait for one. */
  static CheckedAnswer gradeWithoutASearch(Checker checker, Exercise exercise, String source) {
    return checker.checkAnswer(
        exercise, Trees.SOLUTIONS.with(exercise, source), 1, true, part -> true);
  }

  static Credit of(Checker checker, Exercise exercise, CheckedAnswer found) {
    return new CreditFinder(checker, Trees.SOLUTIONS, 1).credit(exercise, found);
  }

  static Credit of(Checker checker, Exercise exercise, String source) {
    return of(checker, exercise, grade(checker, exercise, source));
  }

  static boolean isASlips(double credit) {
    return credit > 0.4 - 1e-9 && credit < 0.9 + 1e-9;
  }

  /** What lacks the lesson earns a tenth at most, and a slip from 40% to 90%. */
  static Optional<String> complaint(
      Checker checker, Answer answer, boolean lacks, CheckedAnswer found) {
    boolean known =
        found.grounds().filter(seen -> seen.accounted() && (lacks || !seen.lacks())).isPresent();
    CheckedAnswer searched = known ? found : checker.explainUnlessSettled(found);
    double credit = of(checker, answer.exercise(), searched).earned();
    boolean within =
        found.verdict().status() == Status.FAILED
            && (lacks ? credit < 0.1 + 1e-9 : isASlips(credit));
    boolean excepted =
        EXCEPTIONS.values().stream().anyMatch(ids -> ids.contains(answer.toString()));
    String advice =
        excepted
            ? "and needs no exception"
            : lacks
                ? "but is marked as lacking the lesson. If one edit mends it, take the mark off"
                : "but a slip earns from 0.4 to 0.9. If it leaves out the lesson, mark it with lacks";
    return within != excepted
        ? Optional.empty()
        : Optional.of(answer + " earns " + credit + ", " + advice);
  }
}
