package descent.judging;

import descent.judging.SuiteResult.Rerun;
import descent.subjects.Swap;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jacoco.core.analysis.IClassCoverage;
import org.junit.platform.launcher.TestExecutionListener;

/**
 * Judges a student's suite by running it on several versions of the code under test. It is valid if
 * it passes on the right ones, thorough if it fails on the wrong ones, and covering if it runs
 * every line and branch of the given one.
 */
public final class Judge {
  /** A property is tried no more often than this, whatever it asks for. */
  public static final int MOST_TRIES = 10_000;

  private static final String UNSTEADY =
      "Your tests pass in one run and fail in another, on the same version. A test must depend"
          + " only on the results of the code that it calls.";

  private final Engines engines;
  private final Lineup lineup;
  private final String suite;
  private final Function<String, Optional<byte[]>> classFiles;
  private final Runnable beforeEachRun;

  /** {@code classFiles} gives the suite's own classes by name, and nothing for any other. */
  public Judge(
      Engines engines,
      Lineup lineup,
      String suite,
      Function<String, Optional<byte[]>> classFiles,
      Runnable beforeEachRun) {
    this.engines = engines;
    this.lineup = lineup;
    this.suite = suite;
    this.classFiles = classFiles;
    this.beforeEachRun = beforeEachRun;
  }

  /** Returns a file from the class path. */
  public static Optional<byte[]> resource(String path) {
    try (InputStream in = Judge.class.getResourceAsStream("/" + path)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * The seed has a part in the order of the versions. jqwik takes its own from the checks' hook.
   */
  public SuiteResult judge(long seed) {
    CoverageMeter meter = new CoverageMeter();
    Class<?> measured = meter.start(lineup.given());
    long tries = Draws.tries();
    SuiteLoader loader = new SuiteLoader(classFiles);
    SuiteRun first = run(loader, Swap.constructorOf(measured), Allowance.NONE, true);
    Coverage coverage = meter.stop();
    Rerun rerun = new Rerun(Allowance.wellAbove(first), Draws.tries() > tries);
    if (first.failure().isPresent()) {
      return invalid(
          "A test fails on the given code, which is right: " + first.failure().get(),
          coverage,
          rerun);
    }
    String idle = first.idle(loader.find(suite)).orElse(null);
    if (first.isEmpty()) {
      return invalid(
          "No test ran. " + Objects.toString(idle, "Mark a method with @Test or @Property."),
          coverage,
          null);
    } else if (!loader.hasSeenAnAssertion()) {
      return invalid(
          "Your tests assert nothing, so they earn nothing, whatever they cover. Say what must"
              + " hold. assertThat(x) checks nothing until you add isCloseTo(…) or the like.",
          coverage,
          null);
    }
    Random order = order(seed);
    Allowance limits = rerun.limits();
    List<Lineup.Version> versions = new ArrayList<>(lineup.versions());
    Set<Lineup.Version> failed = failedOn(versions, order, limits);
    // Nor may a lucky guess count, so each catch must be made again, among right versions.
    versions.removeIf(version -> !version.right() && !failed.contains(version));
    versions.add(lineup.withTheGivenOne().get(0));
    Optional<String> complaint =
        lineup.versions().stream()
            .filter(version -> version.right() && failed.contains(version))
            .findFirst()
            .map(version -> tooDemanding(version, limits));
    if (complaint.isPresent()) {
      return invalid(complaint.get(), coverage, rerun);
    } else if (!failed.isEmpty() && !failedOn(versions, order, limits).equals(failed)) {
      return invalid(UNSTEADY, coverage, rerun);
    }
    List<Lineup.Version> escaped = new ArrayList<>(lineup.wrongOnes());
    escaped.removeAll(failed);
    return valid(escaped, idle, coverage, rerun);
  }

  /** A suite can find ways to count its runs, so it must not be able to foresee their order. */
  Random order(long seed) {
    int text = Arrays.hashCode(classFiles.apply(suite).orElseThrow());
    return new Random(new SplittableRandom(seed * 31 + text).nextLong());
  }

  Lineup lineup() {
    return lineup;
  }

  /** Runs the suite once, within limits that any ordinary suite keeps to. */
  public boolean passesOn(Lineup.Version version) {
    Allowance ordinary = new Allowance(1_000_000, 20_000_000);
    return run(new SuiteLoader(classFiles), version.maker(), ordinary, false).failure().isEmpty();
  }

  private Set<Lineup.Version> failedOn(
      List<Lineup.Version> versions, Random order, Allowance limits) {
    Collections.shuffle(versions, order);
    Set<Lineup.Version> failed = new HashSet<>();
    for (Lineup.Version version : versions) {
      if (run(new SuiteLoader(classFiles), version.maker(), limits, false).failure().isPresent()) {
        failed.add(version);
      }
    }
    return failed;
  }

  private String tooDemanding(Lineup.Version version, Allowance limits) {
    return run(new SuiteLoader(classFiles), version.maker(), limits, true)
        .failure()
        .map(
            why ->
                "A test fails on a right version that %s, so it demands more than the lesson promises: %s"
                    .formatted(version.description(), why))
        .orElse(UNSTEADY);
  }

  /** Only a failure that is {@code shown} is worth the search for its smallest input. */
  private SuiteRun run(SuiteLoader loader, Swap.Maker version, Allowance limits, boolean shown) {
    return run(loader, version, limits, shown, SuiteRun::new);
  }

  <T extends TestExecutionListener> T run(
      Swap.Maker version, Allowance limits, Function<Swap, T> listener) {
    return run(new SuiteLoader(classFiles), version, limits, false, listener);
  }

  private <T extends TestExecutionListener> T run(
      SuiteLoader loader,
      Swap.Maker version,
      Allowance limits,
      boolean shown,
      Function<Swap, T> listener) {
    beforeEachRun.run();
    Fuel.fill(limits.steps());
    try (Swap swap = Swap.begin(lineup.given(), version, limits.calls())) {
      T run = listener.apply(swap);
      engines.run(
          loader.find(suite),
          Map.of(
              "jqwik.shrinking.default",
              shown ? "FULL" : "OFF",
              // A @Timeout goes by the clock, and would fail right code on a busy machine.
              "junit.jupiter.execution.timeout.mode",
              "disabled"),
          run);
      return run;
    }
  }

  private SuiteResult invalid(String why, Coverage coverage, Rerun rerun) {
    Coverage none = coverage.withheld();
    SuiteScore score = score(false, lineup.wrongOnes(), none.analysed().iterator().next());
    return new SuiteResult(
        score, why, SuiteResult.NOT_JUDGED, SuiteResult.NOT_JUDGED, null, none, rerun);
  }

  private SuiteResult valid(
      List<Lineup.Version> escaped, String idle, Coverage coverage, Rerun rerun) {
    IClassCoverage ran = coverage.analysed().iterator().next();
    SuiteScore score = score(true, escaped, ran);
    String weakness =
        escaped.isEmpty()
            ? null
            : "Your tests catch %d of %d wrong versions%s. One that they miss %s.%s"
                .formatted(
                    score.caught(),
                    score.mistakes(),
                    score.covers() ? ", although they run every line" : "",
                    escaped.get(0).description(),
                    idle == null ? "" : "\n" + idle);
    return new SuiteResult(
        score, null, weakness, score.covers() ? null : MissedLines.of(ran), idle, coverage, rerun);
  }

  private SuiteScore score(boolean valid, List<Lineup.Version> escaped, IClassCoverage ran) {
    int mistakes = lineup.wrongOnes().size();
    int caught = mistakes - escaped.size();
    Share lines = Share.of(ran.getLineCounter());
    Share branches = Share.of(ran.getBranchCounter());
    List<String> missed = escaped.stream().map(Lineup.Version::description).toList();
    return new SuiteScore(
        valid,
        caught,
        mistakes,
        lines,
        branches,
        new SuiteScore.Counted(caught, lines, branches, missed, List.of(), false));
  }
}
