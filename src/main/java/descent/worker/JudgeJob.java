package descent.worker;

import descent.course.Exercise;
import descent.diagnosis.explanation.Explanation;
import descent.judging.Coverage;
import descent.judging.Engines;
import descent.judging.Judge;
import descent.judging.Recount;
import descent.judging.RecountText;
import descent.judging.SuiteResult;
import descent.judging.SuiteScore;
import descent.runner.CheckList;
import descent.runner.Lineups;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Does what a suite's checks do under Maven, but gives each run its own time limit. */
final class JudgeJob {
  private JudgeJob() {}

  static JobResult run(
      Exercise exercise, Map<String, byte[]> classes, Job job, Engines engines, Tally tally) {
    List<String> checks = CheckList.of(exercise);
    Judge judge =
        new Judge(
            engines,
            Lineups.of(exercise),
            exercise.qualifiedName(),
            name -> Optional.ofNullable(classes.get(name)),
            () -> tally.begin(checks.get(0)));
    SuiteResult suiteResult = judge.judge(job.seed());
    for (int k = 0; k < checks.size(); k++) {
      // What was printed in the last run belongs only to a test that failed in it.
      tally.record(checks.get(k), suiteResult.complaints().get(k), k == 0);
    }
    JobResult checked = tally.finished();
    JobResult plain =
        judged(
            checked,
            suiteResult,
            suiteResult.score(),
            job.grading() ? suiteResult.coverage() : null);
    if (job.brief() || exercise.isUntouched(job.sources().get(exercise.file()))) {
      return plain;
    }
    // However long the recount takes, the checks' results stand.
    tally.settle(plain);
    return Recount.of(judge, suiteResult, job.seed(), exercise.teachesProperties())
        .map(
            recount ->
                judged(
                    checked,
                    suiteResult,
                    suiteResult.score().with(recount.counted()),
                    suiteResult.score().valid() || !job.grading()
                        ? plain.coverage()
                        : recount.coverage()))
        .orElse(plain);
  }

  private static JobResult judged(
      JobResult checked, SuiteResult suiteResult, SuiteScore score, Coverage coverage) {
    String remark =
        Stream.concat(
                Stream.ofNullable(checked.failures().isEmpty() ? suiteResult.idle() : null),
                RecountText.of(score).stream())
            .collect(Collectors.joining("\n"));
    return new JobResult(
        null,
        checked.passed(),
        checked.failures(),
        Explanation.remarking(remark.isEmpty() ? null : remark),
        coverage,
        score,
        checked.printed(),
        null,
        false);
  }
}
