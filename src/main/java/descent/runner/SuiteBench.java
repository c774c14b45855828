package descent.runner;

import descent.course.Exercise;
import descent.judging.Engines;
import descent.judging.Judge;
import descent.judging.Lineup;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A suite's cases are that it is valid, that it catches each wrong version, and all else. */
record SuiteBench(Exercise exercise, Supplier<Engines> engines, long seed) implements Bench {
  @Override
  public Rig load(Map<String, byte[]> classes) {
    Lineup lineup = Lineups.of(exercise);
    List<Lineup.Version> right = lineup.rightOnes();
    List<Lineup.Version> wrong = lineup.wrongOnes();
    List<Case> cases = new ArrayList<>(List.of(new Case("is valid", -1, ENGINE_STEPS)));
    wrong.forEach(
        version -> cases.add(new Case(version.description(), cases.size() - 1, ENGINE_STEPS)));
    cases.add(new Case("passes every check", wrong.size(), 2 * ENGINE_STEPS));
    Judge judge =
        new Judge(
            engines.get(),
            lineup,
            exercise.qualifiedName(),
            name -> Optional.ofNullable(classes.get(name)),
            () -> Bench.sow(seed));
    return new Rig() {
      @Override
      public List<Case> cases() {
        return cases;
      }

      @Override
      public Optional<Throwable> run(Case each) {
        return holds(each) ? Optional.empty() : Optional.of(new AssertionError(each.check()));
      }

      private boolean holds(Case each) {
        if (each.isExample()) {
          return right.stream().allMatch(judge::passesOn);
        }
        // A suite that fails on everything catches nothing.
        return each.input() < wrong.size()
            ? !judge.passesOn(wrong.get(each.input())) && judge.passesOn(right.get(0))
            : judge.judge(seed).complaints().stream().allMatch(Optional::isEmpty);
      }
    };
  }
}
