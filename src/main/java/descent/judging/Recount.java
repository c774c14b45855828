package descent.judging;

import descent.judging.Draws.Seed;
import descent.judging.Lineup.Version;
import descent.subjects.Swap;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jacoco.core.analysis.IClassCoverage;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/**
 * Judges a suite again, test by test, for credit by parts. It does so on seeds that are common to
 * all runs, so a student's own run finds what the grader will.
 */
public final class Recount {
  /** A property that says next to nothing can still catch one wrong version, by its NaN. */
  private static final int LEAST_CAUGHT_BY_INPUTS = 2;

  /** {@code coverage} is that of the tests which count. */
  public record Result(SuiteScore.Counted counted, Coverage coverage) {}

  private final Lineup lineup;
  private final Reruns reruns;
  private final Random order;
  private final Validity validity;
  private final CallSites sites;

  private Recount(Judge judge, Allowance limits, long seed) {
    lineup = judge.lineup();
    reruns = new Reruns(judge, limits);
    order = judge.order(~seed);
    validity = new Validity(reruns, lineup.rightOnes());
    sites = new CallSites(lineup.given());
  }

  /** Is absent where the result that was found on {@code seed} stands as it is. */
  public static Optional<Result> of(
      Judge judge, SuiteResult suiteResult, long seed, boolean teachesProperties) {
    boolean valid = suiteResult.score().valid();
    SuiteResult.Rerun rerun = suiteResult.rerun();
    if (rerun == null || (valid && !rerun.draws() && !teachesProperties)) {
      return Optional.empty();
    }
    Recount recount = new Recount(judge, rerun.limits(), seed);
    if (!valid) {
      recount.validity.tryOn(new Seed(seed, false));
      if (recount.validity.invalid().isEmpty()) {
        // It was unsteady, and there is no telling which test to trust.
        return Optional.empty();
      }
    }
    // One seed has no more to say of the catches than the verdict's own had.
    boolean settled = recount.validity.seeds().size() == 1 && recount.validity.invalid().isEmpty();
    return Optional.of(
        settled
            ? recount.upheld(suiteResult, teachesProperties)
            : recount.result(teachesProperties));
  }

  private Result upheld(SuiteResult suiteResult, boolean teachesProperties) {
    SuiteScore.Counted found = suiteResult.score().counted();
    boolean ignoresInputs = teachesProperties && ignoresInputs(found.caught());
    return new Result(
        new SuiteScore.Counted(
            found.caught(),
            found.lines(),
            found.branches(),
            found.missed(),
            List.of(),
            ignoresInputs),
        suiteResult.coverage());
  }

  private Result result(boolean teachesProperties) {
    Catches catches = catches(UnaryOperator.identity());
    boolean ignoresInputs = teachesProperties && ignoresInputs(caught(catches));
    Coverage coverage = coverage();
    IClassCoverage ran = coverage.analysed().iterator().next();
    return new Result(
        new SuiteScore.Counted(
            caught(catches),
            Share.of(ran.getLineCounter()),
            Share.of(ran.getBranchCounter()),
            catches.missed().stream().map(Version::description).toList(),
            validity.described(),
            ignoresInputs),
        coverage);
  }

  private Catches catches(UnaryOperator<Swap.Maker> guise) {
    return new Catches(reruns, validity, lineup, order, guise);
  }

  private int caught(Catches catches) {
    return lineup.wrongOnes().size() - catches.missed().size();
  }

  private boolean ignoresInputs(int caught) {
    if (caught == 0) {
      return false;
    }
    Swap.Maker noting = sites.noting(Swap.constructorOf(lineup.given()));
    seeds(1).forEach(seed -> reruns.failing(noting, seed, sites));
    return !sites.anyVaries()
        || (!sites.allVary()
            && caught(catches(sites::onlyWhereTheyVary))
                < Math.min(caught, LEAST_CAUGHT_BY_INPUTS));
  }

  /** Returns the first few seeds, and one on which each doubtful test holds. */
  private Set<Seed> seeds(int first) {
    Set<Seed> seeds = new LinkedHashSet<>(Catches.seeds(validity).stream().limit(first).toList());
    validity
        .invalid()
        .forEach(test -> validity.holdsOn(test).stream().limit(1).forEach(seeds::add));
    return seeds;
  }

  private Coverage coverage() {
    CoverageMeter meter = new CoverageMeter();
    Swap.Maker measured = Swap.constructorOf(meter.start(lineup.given()));
    List<TestId> aside = new ArrayList<>(validity.invalid());
    aside.removeIf(test -> !validity.holdsOn(test).isEmpty());
    TestExecutionListener sifter =
        new TestExecutionListener() {
          @Override
          public void executionFinished(TestIdentifier test, TestExecutionResult result) {
            meter.endPart(!TestId.of(test).isAmong(aside));
          }
        };
    for (Seed seed : seeds(Integer.MAX_VALUE)) {
      reruns.failing(measured, seed, sifter);
      IClassCoverage ran = meter.soFar().analysed().iterator().next();
      if (ran.getLineCounter().getMissedCount() + ran.getBranchCounter().getMissedCount() == 0) {
        break;
      }
    }
    return meter.stop();
  }
}
