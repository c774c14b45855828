package descent.rules;

import java.util.List;

/** How large a rule may be. Within these, it is read and checked in seconds. */
public final class Limits {
  public static final int SETTINGS = 20;

  private static final int LINES = 40;
  private static final int SYMBOLS_IN_A_LINE = 200;
  private static final int SYMBOLS = 1000;
  private static final int CHARACTERS_IN_A_LINE = 2000;

  private Limits() {}

  /** Takes lines that have not been parsed, as the parser's depth is among what it bounds. */
  public static void require(List<String> lines) {
    if (lines.size() > LINES) {
      throw new RuleError(
          LINES,
          "the rule has %d lines, and the limit is %d. Shorten it, or write the exercise in three files, with no rule."
              .formatted(lines.size(), LINES));
    }
    long all = 0;
    for (int i = 0; i < lines.size(); i++) {
      long symbols = Notation.countSymbols(lines.get(i));
      all += symbols;
      if (symbols > SYMBOLS_IN_A_LINE || lines.get(i).length() > CHARACTERS_IN_A_LINE) {
        throw new RuleError(
            i,
            "this line is over the limit of %d symbols (names, numbers, signs and brackets) or %d characters. Name parts of it on lines of their own: d = ..."
                .formatted(SYMBOLS_IN_A_LINE, CHARACTERS_IN_A_LINE));
      } else if (all > SYMBOLS) {
        throw new RuleError(
            i,
            "here the rule goes over the limit of %d symbols (names, numbers, signs and brackets). Shorten it, or write the exercise in three files, with no rule."
                .formatted(SYMBOLS));
      }
    }
  }
}
