package descent.judging;

/**
 * A student's suite in figures. One that is not valid has caught and covered nothing.
 *
 * @param caught how many of the wrong versions it fails on
 * @param mistakes how many wrong versions there are
 */
public record SuiteScore(boolean valid, int caught, int mistakes, Share lines, Share branches) {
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
