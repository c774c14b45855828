package descent.edits;

import java.util.Map;

/** An expression's text, and how tightly it binds, so that it gets brackets only where needed. */
record Phrase(String text, int binding) {
  static final int LOOSEST = 0;
  static final int UNARY = 7;
  static final int TIGHTEST = 8;

  private static final Map<String, Integer> BINDINGS =
      Map.of("||", 1, "&&", 2, "==", 3, "!=", 3, "+", 5, "-", 5, "*", 6, "/", 6, "%", 6);

  static Phrase of(String atom) {
    return new Phrase(atom, atom.startsWith("-") ? UNARY : TIGHTEST);
  }

  /** The comparisons, and the rare operators on bits, lie between equality and sums. */
  static int bindingOf(String operator) {
    return BINDINGS.getOrDefault(operator, 4);
  }

  Phrase then(String operator, Phrase right) {
    int own = bindingOf(operator);
    return new Phrase(within(own) + " " + operator + " " + right.within(own + 1), own);
  }

  Phrase then(String operator, String atom) {
    return then(operator, of(atom));
  }

  Phrase after(String prefix) {
    return new Phrase(prefix + within(TIGHTEST), UNARY);
  }

  /** Puts it in place of the {@code %s} in a call. */
  Phrase inside(String call) {
    return of(call.replace("%s", text));
  }

  String within(int least) {
    return binding < least ? "(" + text + ")" : text;
  }
}
