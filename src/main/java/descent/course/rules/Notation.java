package descent.course.rules;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;

/** Reads the lessons' notation, in which things side by side multiply before {@code /} divides. */
final class Notation {
  private static final Pattern TOKEN = Pattern.compile("∇J|ᵗ|[\\d.]+|\\p{L}[\u0302₁₂]?|\\S");

  private final Deque<String> tokens = new ArrayDeque<>();

  private Notation(String text) {
    TOKEN.matcher(text).results().forEach(token -> tokens.add(token.group()));
  }

  static Expression parse(String text) {
    Notation notation = new Notation(text);
    Expression expression = notation.sum();
    if (!notation.tokens.isEmpty()) {
      throw new IllegalArgumentException(
          "'" + notation.tokens.peek() + "' is left over in " + text);
    }
    return expression;
  }

  private Expression sum() {
    Expression sum = quotient();
    while (nextIs("[+−]")) {
      sum = new Expression.Operation(sum, tokens.remove().charAt(0), quotient());
    }
    return sum;
  }

  private Expression quotient() {
    Expression above = product();
    return nextIs("/")
        ? new Expression.Operation(above, tokens.remove().charAt(0), product())
        : above;
  }

  private Expression product() {
    Expression product = factor();
    while (!tokens.isEmpty() && !nextIs("[+−/)]")) {
      product = new Expression.Operation(product, ' ', factor());
    }
    return product;
  }

  private Expression factor() {
    if (nextIs("√|∇J")) {
      return new Expression.Applied(tokens.remove().charAt(0), factor());
    }
    Expression base = atom();
    if (nextIs("[²ᵗ]")) {
      boolean square = tokens.remove().equals("²");
      return new Expression.Operation(
          base, '^', square ? new Expression.Constant("2") : new Expression.Symbol("t"));
    }
    return base;
  }

  private Expression atom() {
    String token = tokens.remove();
    if (token.equals("(")) {
      Expression inside = sum();
      tokens.remove();
      return new Expression.Applied('(', inside);
    }
    return Character.isLetter(token.charAt(0))
        ? new Expression.Symbol(token)
        : new Expression.Constant(token);
  }

  private boolean nextIs(String pattern) {
    return !tokens.isEmpty() && tokens.peek().matches(pattern);
  }
}
