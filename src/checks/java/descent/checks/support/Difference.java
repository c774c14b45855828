package descent.checks.support;

import descent.rules.Digits;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Two values that should have been equal, and what can be seen of how they are not. */
record Difference(Object actual, Object expected) {
  private static final int MOST_INDICES = 8;

  /** Entries that differ only by rounding are shown alike, lest they look like more bugs. */
  static Difference of(double[] actual, double[] expected, double within) {
    if (actual == null || actual.length != expected.length) {
      return new Difference(actual, expected);
    }
    double rounding = Math.min(within, 1e4 * Expect.tolerance(expected));
    double[] shown = expected.clone();
    Expect.differing(actual, expected, rounding).forEach(j -> shown[j] = actual[j]);
    return new Difference(shown, expected);
  }

  /** Writes one of the two, with enough digits to tell it from the other. */
  String show(Object value) {
    return Numbers.show(value, Numbers.digitsToTell(actual, expected));
  }

  /** Returns a line for each thing that can be seen, with these words for the two values. */
  String remarks(String subject, String object) {
    List<?> ours = entries(expected);
    List<?> theirs = entries(actual);
    // Two NaNs are equal here, although they are not close.
    if (actual == null || expected == null || Objects.deepEquals(actual, expected)) {
      return "";
    }
    if (theirs.size() != ours.size()) {
      return "\n%s has a length of %d, not %d.".formatted(subject, theirs.size(), ours.size());
    }
    boolean numbers = expected instanceof Double || expected instanceof double[];
    return where(theirs, ours) + (numbers ? how(theirs, ours, subject, object) : "");
  }

  private static String where(List<?> theirs, List<?> ours) {
    List<String> indices =
        IntStream.range(0, ours.size())
            .filter(j -> !Objects.deepEquals(theirs.get(j), ours.get(j)))
            .mapToObj(j -> "[" + j + "]")
            .toList();
    if (ours.size() <= 3 || indices.size() == ours.size()) {
      return "";
    }
    String listed = indices.stream().limit(MOST_INDICES).collect(Collectors.joining(", "));
    int more = indices.size() - MOST_INDICES;
    return indices.size() == 1
        ? "\nOnly entry " + listed + " differs."
        : "\nOnly entries " + listed + (more > 0 ? " and " + more + " more" : "") + " differ.";
  }

  private String how(List<?> theirs, List<?> ours, String subject, String object) {
    if (Numbers.show(actual).equals(Numbers.show(expected))) {
      return "\n%s matches %s to %d digits, but more are asked for."
          .formatted(subject, object, Digits.USUAL);
    }
    double[] ratios =
        IntStream.range(0, ours.size())
            .filter(j -> (Double) theirs.get(j) != 0 || (Double) ours.get(j) != 0)
            .mapToDouble(j -> (Double) theirs.get(j) / (Double) ours.get(j))
            .toArray();
    double ratio = ratios[0];
    // One number is always some multiple of another, and a small whole one often by chance.
    boolean telling = ratios.length > 1 || ours.stream().anyMatch(entry -> (Double) entry % 1 != 0);
    if (ratio == 0 || !Arrays.stream(ratios).allMatch(other -> isAbout(other, ratio))) {
      return "";
    }
    if (isAbout(ratio, -1)) {
      return "\n%s is the negative of %s.".formatted(subject, object);
    }
    if (telling && isSmallAndWhole(1 / ratio)) {
      return "\n%s is 1/%d of %s.".formatted(subject, Math.round(1 / ratio), object);
    }
    String times = Numbers.show(ratio, Numbers.digitsToTell(ratio, 1.0));
    return ratios.length > 1 || (telling && isSmallAndWhole(Math.abs(ratio)))
        ? "\n%s is %s times %s.".formatted(subject, times, object)
        : "";
  }

  private static boolean isSmallAndWhole(double number) {
    return number > 1.5 && number < 12.5 && isAbout(number, Math.rint(number));
  }

  private static boolean isAbout(double one, double other) {
    return Math.abs(one / other - 1) < 1e-8;
  }

  private static List<?> entries(Object value) {
    if (value instanceof double[] numbers) {
      return Arrays.stream(numbers).boxed().toList();
    }
    if (value instanceof int[] indices) {
      return Arrays.stream(indices).boxed().toList();
    }
    if (value instanceof Object[] items) {
      return Arrays.asList(items);
    }
    return value instanceof List<?> list ? list : Arrays.asList(value);
  }
}
