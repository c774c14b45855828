package descent.runner;

import descent.course.Exercise;
import descent.judging.Engines;
import descent.judging.Judge;
import descent.judging.Lineup;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A suite's cases are the versions of the code under test: it must pass just the right ones. */
record SuiteBench(Exercise exercise, Supplier<Engines> engines, long seed) implements Bench {
  @Override
  public Rig load(Map<String, byte[]> classes) {
    Lineup lineup = Lineups.of(exercise);
    List<Lineup.Version> versions = lineup.withTheGivenOne();
    List<String> checks = CheckList.of(exercise);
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
        return IntStream.rangeClosed(0, versions.size())
            .mapToObj(
                k ->
                    k == versions.size()
                        ? new Case(checks.get(2), k, 20 * ENGINE_STEPS)
                        : new Case(checks.get(versions.get(k).right() ? 0 : 1), k, ENGINE_STEPS))
            .toList();
      }

      @Override
      public Optional<Throwable> run(Case each) {
        boolean asItShould =
            each.input() == versions.size()
                ? judge.judge(seed).complaints().stream().allMatch(Optional::isEmpty)
                : judge.passesOn(versions.get(each.input())) == versions.get(each.input()).right();
        return asItShould ? Optional.empty() : Optional.of(new AssertionError(each.check()));
      }
    };
  }
}
