package descent.rules;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns names as they are typed into the lessons' symbols, and back. */
public final class Symbols {
  public static final String THETA = "θ";
  public static final String GRADIENT = "g";
  public static final String RATE = "η";

  public static final String HAT = "\u0302";

  private static final String LETTERS = "αβγδεζηθικλμνξπρστφχψω";
  private static final List<String> WORDS =
      List.of(
          ("alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma"
                  + " tau phi chi psi omega")
              .split(" "));
  private static final String SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉";
  private static final Pattern SYMBOL = Pattern.compile("(\\p{L})(\u0302?)([₀-₉]*)");
  private static final Pattern TYPED = Pattern.compile("(\\p{L}+?)(_hat|Hat|\u0302)?_?([\\d₀-₉]*)");

  private static final Pattern WITH_A_HAT = Pattern.compile("(?iu)[âĉêĝĥîĵôŝûŵŷẑ]");

  private Symbols() {}

  /** Replaces each character that only looks like one of ours, such as the micro sign. */
  static String regular(String text) {
    return WITH_A_HAT
        .matcher(text.replace('µ', 'μ').replace('ϵ', 'ε'))
        .replaceAll(letter -> Normalizer.normalize(letter.group(), Normalizer.Form.NFD));
  }

  /** Gives β₁ for beta1, and m̂ for m_hat. A name with no symbol stays as it is. */
  public static String of(String name) {
    Matcher typed = TYPED.matcher(regular(name));
    if (!typed.matches()) {
      return name;
    }
    int greek = WORDS.indexOf(typed.group(1));
    String letter = greek < 0 ? typed.group(1) : LETTERS.substring(greek, greek + 1);
    return letter.length() > 1
        ? name
        : letter
            + (typed.group(2) == null ? "" : HAT)
            + swap(typed.group(3), "0123456789", SUBSCRIPTS);
  }

  /** Gives beta1 for β₁, and mHat for m̂. */
  public static String spelt(String symbol) {
    Matcher parts = SYMBOL.matcher(symbol);
    return parts.matches()
        ? word(parts.group(1)) + (parts.group(2).isEmpty() ? "" : "Hat") + digits(parts.group(3))
        : symbol;
  }

  static String latex(String symbol) {
    Matcher parts = SYMBOL.matcher(symbol);
    if (!parts.matches()) {
      return "\\mathit{" + symbol.replace("_", "\\_") + "}";
    }
    String word = word(parts.group(1));
    String letter = word.length() == 1 ? word : "\\" + word.replace("epsilon", "varepsilon");
    String index = digits(parts.group(3));
    return (parts.group(2).isEmpty() ? letter : "\\hat{" + letter + "}")
        + (index.isEmpty() ? "" : index.length() == 1 ? "_" + index : "_{" + index + "}");
  }

  private static String word(String letter) {
    return LETTERS.contains(letter) ? WORDS.get(LETTERS.indexOf(letter)) : letter;
  }

  private static String digits(String subscripts) {
    return swap(subscripts, SUBSCRIPTS, "0123456789");
  }

  private static String swap(String text, String from, String to) {
    for (int i = 0; i < from.length(); i++) {
      text = text.replace(from.charAt(i), to.charAt(i));
    }
    return text;
  }
}
