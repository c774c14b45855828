package descent.authoring;

import descent.course.Exercise;
import descent.course.SourceTree;
import descent.course.Workspace;
import descent.rules.Rule;
import descent.rules.Slip;
import descent.runner.Status;
import descent.worker.Checker;
import descent.worker.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/** What {@code new --check} finds out about one exercise. */
public record Soundness(String summary, List<String> faults) {
  private static final long[] SEEDS = {1, 2, 3};

  public static Soundness of(OwnCourse.Added added, Checker checker) {
    Exercise exercise = added.exercise();
    SourceTree solutions = Workspace.locate().tree(Workspace.SOLUTIONS);
    BiFunction<String, Long, Verdict> check =
        (source, seed) -> checker.check(exercise, solutions.with(exercise, source), seed);
    List<String> faults = new ArrayList<>();
    Verdict stub = check.apply(exercise.stub(), 1L);
    if (stub.passed() > 0) {
      faults.add(
          "The stub passes "
              + stub.passed()
              + " of the checks. Each must need the student's work.");
    }
    List<Answer> right =
        new ArrayList<>(Answer.read(added.folder().resolve(Answer.RIGHT), solutions));
    right.add(0, new Answer(exercise, "solution", added.solution()));
    for (Answer answer : right) {
      Arrays.stream(SEEDS)
          .mapToObj(seed -> check.apply(answer.source(), seed))
          .filter(verdict -> !verdict.solved())
          .findFirst()
          .map(verdict -> verdict.failures().get(0))
          .ifPresent(
              first ->
                  faults.add(
                      "The answer '%s' fails '%s':\n%s"
                          .formatted(answer.id(), first.check(), first.message())));
    }
    List<Answer> wrong =
        new ArrayList<>(Answer.read(added.folder().resolve(Answer.MISTAKES), solutions));
    if (exercise.optimizer() != null) {
      wrong.addAll(slips(exercise, faults));
    }
    for (Answer mistake : wrong) {
      Verdict verdict =
          checker.checkBriefly(exercise, solutions.with(exercise, mistake.source()), 1);
      if (verdict.solved()) {
        faults.add("The mistake '" + mistake.id() + "' passes. Add a check that it fails.");
      } else if (verdict.status() == Status.COMPILE_ERROR) {
        faults.add(
            "The mistake '"
                + mistake.id()
                + "' does not compile:\n"
                + verdict.failures().get(0).message());
      }
    }
    String summary =
        "the stub fails, and the solution passes all %d checks. %s"
            .formatted(
                stub.total(),
                wrong.isEmpty()
                    ? "No mistakes are listed."
                    : "Mistakes rejected: " + wrong.size() + ".");
    return new Soundness(faults.isEmpty() ? summary : "not ready", faults);
  }

  /** Writes out as Java each slip in the rule that any input could show. */
  private static List<Answer> slips(Exercise exercise, List<String> faults) {
    Rule rule = exercise.optimizer().rule();
    List<Answer> slips = new ArrayList<>();
    if (!rule.isPlain()) {
      return slips;
    }
    Set<String> shown = Slip.exposures(rule).keySet();
    List<Slip> sides = Slip.sides(rule);
    for (Slip slip : Slip.in(rule)) {
      if (shown.contains(slip.id())) {
        String source =
            new RuleJava(exercise.chapter(), exercise.className(), slip.rule()).solution();
        slips.add(new Answer(exercise, slip.id(), source));
      } else if (sides.contains(slip)) {
        faults.add(
            "No input was found that shows this mistake, so simplify the rule: " + slip.says());
      }
    }
    return slips;
  }
}
