package descent.cli;

import descent.io.BadInput;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.Stream;

/** Reads the numbers in options. */
final class Numerals {
  private Numerals() {}

  static Stream<String> words(String list) {
    return Arrays.stream(list.split(",", -1)).map(String::strip);
  }

  /** Reads a decimal number; anything else, such as Java's "1f" or "NaN", gives NaN. */
  static double parse(String word) {
    try {
      double number = new BigDecimal(word).doubleValue();
      return Double.isFinite(number) ? number : Double.NaN;
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  static double any(String name, String word) {
    if (Double.isNaN(parse(word))) {
      throw new BadInput(
          "The " + name + " '" + word + "' is not a number. Write it like 0.5 or 1e-3.");
    }
    return parse(word);
  }

  static double rate(String word) {
    if (!(parse(word) > 0)) {
      throw new BadInput("The rate '" + word + "' is not a positive number. Write it like 0.01.");
    }
    return parse(word);
  }
}
