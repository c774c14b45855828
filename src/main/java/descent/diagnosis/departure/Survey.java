package descent.diagnosis.departure;

import descent.judging.Fuel;
import descent.judging.NotWritten;
import descent.runner.Bench;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** One answer's run through all the checks, each of which ends at its first failure. */
public record Survey(List<Bench.Case> cases, List<Outcome> outcomes, long steps) {
  /**
   * A check of this many steps takes the solution a tenth of a second, and may take others seconds.
   */
  private static final long LONG = 30_000_000;

  /**
   * How one check ended.
   *
   * @param last the case that failed, or else the last
   * @param failure null if it passed
   * @param steps the most that any of its cases took
   */
  public record Outcome(Bench.Case last, Throwable failure, Witness seen, long steps) {
    /** Runs one case, with this many steps at most. */
    public static Outcome of(Bench.Rig rig, Bench.Case each, Reference reference, long allowed) {
      Witness seen = reference.witness();
      Fuel.fill(allowed);
      Throwable failure = rig.run(each).orElse(null);
      return new Outcome(each, failure, seen, Math.min(allowed, Fuel.used()));
    }

    public String check() {
      return last.check();
    }

    /** Says whether it came to a method that is still the stub's. */
    public boolean isUnwritten() {
      return NotWritten.is(failure);
    }

    public boolean isWrong() {
      return failure != null && !isUnwritten();
    }

    public boolean isEndless() {
      return failure instanceof Fuel.Spent;
    }

    /** Says whether the code came back, with a result that the check did not accept. */
    public boolean gaveAResult() {
      return failure instanceof AssertionError && isWrong() && !isEndless();
    }
  }

  public static Survey of(Bench.Rig rig, Function<String, Reference> references) {
    return of(rig, rig.cases(), references, any -> false);
  }

  /** Leaves the long checks until last, and leaves them out once any other has failed. */
  public static Survey brief(Bench.Rig rig, Function<String, Reference> references) {
    Predicate<Bench.Case> isLong = each -> references.apply(each.check()).steps() > LONG;
    return of(
        rig,
        rig.cases().stream().sorted(Comparator.comparing(isLong::test)).toList(),
        references,
        isLong);
  }

  private static Survey of(
      Bench.Rig rig,
      List<Bench.Case> cases,
      Function<String, Reference> references,
      Predicate<Bench.Case> spared) {
    Map<String, Outcome> outcomes = new LinkedHashMap<>();
    long steps = 0;
    long spare = 5_000_000;
    for (Bench.Case each : cases) {
      if (spared.test(each) && outcomes.values().stream().anyMatch(Outcome::isWrong)) {
        break;
      }
      Outcome before = outcomes.get(each.check());
      if (before == null || before.failure == null) {
        Reference reference = references.apply(each.check());
        Outcome now = Outcome.of(rig, each, reference, spare + 30 * reference.steps());
        // Code that loops in one check is likely to in all.
        spare = now.isEndless() ? 100_000 : spare;
        long most = Math.max(now.steps, before == null ? 0 : before.steps);

        outcomes.put(each.check(), new Outcome(each, now.failure, now.seen, most));
        steps += now.steps + each.overhead();
      }
    }
    return new Survey(cases, List.copyOf(outcomes.values()), steps);
  }

  /** Returns the simplest first: examples before properties, and then by the work done. */
  public List<Outcome> wrong() {
    return outcomes.stream()
        .filter(Outcome::isWrong)
        .sorted(
            Comparator.comparing((Outcome each) -> !each.last.isExample())
                .thenComparing(each -> Long.highestOneBit(each.steps / 20_000)))
        .toList();
  }

  /** Counts the solution's values that the code keeps, in all the examples. */
  public int kept() {
    return outcomes.stream().mapToInt(each -> each.seen.kept()).sum();
  }

  public List<String> passed() {
    return outcomes.stream().filter(each -> each.failure == null).map(Outcome::check).toList();
  }
}
