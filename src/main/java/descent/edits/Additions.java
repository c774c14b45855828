package descent.edits;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import java.util.List;

/** Something put around a number: a sign, a function, a factor or a term. */
final class Additions {
  private static final List<String> EVERYDAY = List.of("Math.sqrt(%s)", "Math.abs(%s)");
  private static final List<String> RARE =
      List.of(
          "Math.signum(%s)",
          "Math.exp(%s)",
          "Math.log(%s)",
          "Math.tanh(%s)",
          "Math.max(0, %s)",
          "Math.max(1, %s)",
          "Math.min(1, %s)");

  private Additions() {}

  static void propose(Node node, Edits edits) {
    if (node.isDouble() || (node.isInt() && Constants.isTakenAsDouble(node))) {
      boolean isFactor = node.outerOperator().equals("*") || isNumerator(node);
      if (!(node.tree instanceof LiteralTree)) {
        functions(node, edits);
      }
      // A product is the same whichever of its factors takes the new one.
      if (!isFactor && !node.outerOperator().equals("/")) {
        factors(node, edits);
      }
      if (!node.outerOperator().matches("[-+]") && node.isDouble()) {
        int rarity = isFactor ? 3 : 2;
        edits.replace(Kind.TERM, 2, node, node.phrase().then("+", "1"));
        edits.replace(Kind.TERM, 2, node, node.phrase().then("-", "1"));
        terms(node, "double", rarity, edits);
      }
    }
    if (node.operator().equals("+=") && node.type().equals("double")) {
      String old = node.children.get(0).text();
      for (Phrase share : edits.terms.of("double", node)) {
        Phrase sum = share.then("*", old).then("+", node.children.get(1).phrase());
        edits.rewrite(Kind.FACTOR, 2, node, old + " = " + sum.text());
      }
    }
    counts(node, edits);
  }

  private static boolean isNumerator(Node node) {
    return node.parent.operator().equals("/") && node.parent.children.get(0) == node;
  }

  private static void functions(Node node, Edits edits) {
    Phrase value = node.phrase();
    int rarity = node.isDouble() ? 1 : 2;
    EVERYDAY.forEach(call -> edits.replace(Kind.FUNCTION, rarity, node, value.inside(call)));
    Phrase square = Terms.isTerm(node) ? value.then("*", value) : value.inside("Math.pow(%s, 2)");
    edits.replace(Kind.FUNCTION, rarity, node, square);
    edits.replace(Kind.TERM, rarity, node, Phrase.of("1").then("-", value));
    edits.replace(Kind.FUNCTION, 2, node, Phrase.of("1.0").then("/", value));
    if (node.isDouble()) {
      RARE.forEach(call -> edits.replace(Kind.FUNCTION, 3, node, value.inside(call)));
    }
  }

  private static void factors(Node node, Edits edits) {
    Phrase value = node.phrase();
    edits.replace(Kind.SIGN, 1, node, value.after("-"));
    edits.replace(Kind.FACTOR, 1, node, Phrase.of("2").then("*", value));
    edits.replace(Kind.FACTOR, 1, node, value.then("/", "2.0"));
    for (String type : node.isDouble() ? List.of("int", "double") : List.of("double")) {
      for (Phrase term : edits.terms.of(type, node)) {
        edits.replace(Kind.FACTOR, 2, node, value.then("*", term));
        edits.replace(Kind.FACTOR, 2, node, value.then("/", term));
        if (type.equals("double") && term.text().matches("\\w+")) {
          edits.replace(Kind.FACTOR, 3, node, value.then("*", Phrase.of("1").then("-", term)));
        }
      }
    }
  }

  private static void terms(Node node, String type, int rarity, Edits edits) {
    boolean stored = node.parent.is(Tree.Kind.VARIABLE, Tree.Kind.ASSIGNMENT, Tree.Kind.RETURN);
    for (Phrase term : edits.terms.of(type, node)) {
      edits.replace(Kind.TERM, rarity, node, node.phrase().then("+", term));
      edits.replace(Kind.TERM, rarity, node, node.phrase().then("-", term));
      if (stored || type.equals("int")) {
        for (String bound : List.of("Math.max(%s, ", "Math.min(%s, ")) {
          edits.replace(Kind.FUNCTION, 3, node, node.phrase().inside(bound + term.text() + ")"));
        }
      }
    }
  }

  /** Plain indices are many, and are seldom a sum that has lost a term. */
  private static void counts(Node node, Edits edits) {
    if (node.isInt()
        && !node.outerOperator().matches("[-+]")
        && !(node.parent.is(Tree.Kind.ARRAY_ACCESS) && node.is(Tree.Kind.IDENTIFIER))
        && !(node.tree instanceof LiteralTree)
        && !node.parent.parent.is(Tree.Kind.FOR_LOOP)) {
      terms(node, "int", 3, edits);
    }
  }
}
