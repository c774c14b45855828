package descent.judging;

import descent.subjects.Swap;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jacoco.core.analysis.IClassCoverage;

/**
 * Judges a student's suite by running it on several versions of the code under test. It is valid if
 * it passes on the right ones, thorough if it fails on the wrong ones, and covering if it runs
 * every line and branch of the given one.
 */
public final class Judge {
  /** A wrong version gets this many calls, and three times what the given one needed. */
  private static final long SPARE_CALLS = 50_000;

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

  /** The seed decides the order of the versions. jqwik takes its own from the checks' hook. */
  public Judgement judge(long seed) {
    String given = lineup.given().getName();
    CoverageMeter meter = new CoverageMeter();
    Map<String, byte[]> probed =
        meter.start(
            lineup.given().getSimpleName() + ".java",
            Map.of(given, resource(given.replace('.', '/') + ".class").orElseThrow()));
    Class<?> measured = new SuiteLoader(name -> Optional.ofNullable(probed.get(name))).find(given);
    SuiteLoader loader = new SuiteLoader(classFiles);
    SuiteRun first = run(loader, new Lineup.Version("", true, Swap.constructorOf(measured)), 0);
    Coverage coverage = meter.stop();
    if (first.failure().isPresent()) {
      return invalid(
          "A test fails on the given code, which is right: " + first.failure().get(), coverage);
    }
    String idle = first.idle(loader.find(suite)).orElse(null);
    if (first.isEmpty()) {
      return invalid(
          "No test ran. " + Objects.toString(idle, "Mark a method with @Test or @Property."),
          coverage);
    } else if (!loader.hasSeenAnAssertion()) {
      return invalid(
          "Your tests assert nothing, so they earn nothing, whatever they cover. Say what must"
              + " hold. assertThat(x) checks nothing until you add isCloseTo(…) or the like.",
          coverage);
    }
    // In a fixed order, a suite could count its runs instead of testing.
    List<Lineup.Version> shuffled = new ArrayList<>(lineup.versions());
    Collections.shuffle(shuffled, new Random(new SplittableRandom(seed).nextLong()));
    List<Lineup.Version> escaped = new ArrayList<>(lineup.wrongOnes());
    for (Lineup.Version version : shuffled) {
      Optional<String> failure = run(new SuiteLoader(classFiles), version, first.calls()).failure();
      if (failure.isPresent() && version.right()) {
        return invalid(
            "A test fails on a right version that %s, so it demands more than the lesson promises: %s"
                .formatted(version.description(), failure.get()),
            coverage);
      }
      failure.ifPresent(caught -> escaped.remove(version));
    }
    return valid(escaped, idle, coverage);
  }

  private SuiteRun run(SuiteLoader loader, Lineup.Version version, long usualCalls) {
    beforeEachRun.run();
    long mostCalls = version.right() ? Long.MAX_VALUE : SPARE_CALLS + 3 * usualCalls;
    try (Swap swap = Swap.begin(lineup.given(), version.maker(), mostCalls)) {
      SuiteRun run = new SuiteRun(swap);
      // Nobody sees the input that catches a wrong version, so it need not be small.
      String shrinking = version.right() ? "FULL" : "OFF";
      engines.run(loader.find(suite), Map.of("jqwik.shrinking.default", shrinking), run);
      return run;
    }
  }

  private Judgement invalid(String why, Coverage coverage) {
    Coverage none = coverage.withheld();
    SuiteScore score = score(false, 0, none.analysed().iterator().next());
    return new Judgement(score, why, Judgement.NOT_JUDGED, Judgement.NOT_JUDGED, null, none);
  }

  private Judgement valid(List<Lineup.Version> escaped, String idle, Coverage coverage) {
    IClassCoverage ran = coverage.analysed().iterator().next();
    SuiteScore score = score(true, lineup.wrongOnes().size() - escaped.size(), ran);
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
    return new Judgement(
        score, null, weakness, score.covers() ? null : MissedLines.of(ran), idle, coverage);
  }

  private SuiteScore score(boolean valid, int caught, IClassCoverage ran) {
    return new SuiteScore(
        valid,
        caught,
        lineup.wrongOnes().size(),
        Share.of(ran.getLineCounter()),
        Share.of(ran.getBranchCounter()));
  }
}
