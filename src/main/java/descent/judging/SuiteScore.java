package descent.judging;

import java.util.List;

/**
 * A student's suite in figures. To its checks, one that is not valid has caught and covered
 * nothing.
 *
 * @param caught how many of the wrong versions it fails on
 * @param mistakes how many wrong versions there are
 * @param counted what credit by parts goes by
 */
public record SuiteScore(
    boolean valid, int caught, int mistakes, Share lines, Share branches, Counted counted) {
  /**
   * What a suite does without the tests that are set aside.
   *
   * @param missed for each wrong version that is not caught, what completes "a version that …"
   * @param ignoresInputs whether the lesson is a property, and the catches come from fixed inputs
   */
  public record Counted(
      int caught,
      Share lines,
      Share branches,
      List<String> missed,
      List<InvalidTest> invalidTests,
      boolean ignoresInputs) {
    public boolean covers() {
      return lines.isWhole() && branches.isWhole();
    }

    public List<InvalidTest> setAside() {
      return invalidTests.stream().filter(InvalidTest::setAside).toList();
    }
  }

  /**
   * A test that fails on a right version.
   *
   * @param setAside false if it holds on many seeds, and so counts on those
   * @param failingSeed null unless it holds on some seeds, and one was found on which it fails
   */
  public record InvalidTest(String name, boolean setAside, Long failingSeed) {}

  /** An older grade has only the checks' figures. */
  public SuiteScore {
    counted =
        counted == null
            ? new Counted(caught, lines, branches, List.of(), List.of(), false)
            : counted;
  }

  public SuiteScore(boolean valid, int caught, int mistakes, Share lines, Share branches) {
    this(valid, caught, mistakes, lines, branches, null);
  }

  public SuiteScore with(Counted reviewed) {
    return new SuiteScore(valid, caught, mistakes, lines, branches, reviewed);
  }

  /** Returns the score with the counted figures in place of the checks'. */
  public SuiteScore asCounted() {
    return new SuiteScore(
        valid, counted.caught, mistakes, counted.lines, counted.branches, counted);
  }

  public boolean covers() {
    return lines.isWhole() && branches.isWhole();
  }

  @Override
  public String toString() {
    if (!valid) {
      return "not valid";
    }
    return "valid, catches %d of %d, covers %s lines".formatted(caught, mistakes, lines)
        + (branches.total() == 0 ? "" : " and " + branches + " branches");
  }
}
