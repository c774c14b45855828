package descent.edits;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.Tree;
import java.util.List;

/** The same pieces, with other brackets or in another order. */
final class Regrouping {
  private static final String ARITHMETIC = "[-+*/]";

  private Regrouping() {}

  static void propose(Node node, Edits edits) {
    if (node.operator().matches(ARITHMETIC) && Operators.isNumber(node)) {
      brackets(node, edits);
      intoACall(node, edits);
      intoACast(node, edits);
      if (node.operator().matches("[-/]")) {
        Phrase left = node.children.get(0).phrase();
        edits.replace(
            Kind.SWAP, 1, node, node.children.get(1).phrase().then(node.operator(), left));
      }
    } else if (node.is(Tree.Kind.PARENTHESIZED)
        && node.parent.isValue()
        && isArithmetic(node.bare())) {
      edits.rewrite(Kind.BRACKETS, 1, node, node.bare().text());
    } else if (node.is(Tree.Kind.CONDITIONAL_EXPRESSION)) {
      swap(node, node.children.get(1), node.children.get(2), edits);
    } else if (node.tree instanceof ArrayAccessTree
        && node.children.get(0).tree instanceof ArrayAccessTree) {
      swap(node, node.children.get(0).children.get(1), node.children.get(1), edits);
    } else if (node.is(Tree.Kind.METHOD_INVOCATION, Tree.Kind.NEW_CLASS, Tree.Kind.NEW_ARRAY)) {
      outOfACall(node, edits);
      List<Node> given = node.children.stream().filter(part -> part.bare().isValue()).toList();
      for (int k = 0; k < given.size() && given.size() < 8; k++) {
        for (Node later : given.subList(k + 1, given.size())) {
          swap(node, given.get(k), later, edits);
        }
        Node argument = given.get(k);
        node.receiver().ifPresent(receiver -> swap(node, receiver, argument, edits));
      }
    }
  }

  private static boolean isArithmetic(Node node) {
    return node.tree instanceof BinaryTree
        && node.operator().matches(ARITHMETIC)
        && Operators.isNumber(node);
  }

  private static void swap(Node whole, Node one, Node other, Edits edits) {
    if (one.type().equals(other.type()) && !one.text().equals(other.text())) {
      edits.add(
          Kind.SWAP,
          1,
          one,
          whole,
          "Swap `%s` and `%s`.".formatted(one.text(), other.text()),
          one.replacedBy(other.phrase().within(one.needs())),
          other.replacedBy(one.phrase().within(other.needs())));
    }
  }

  /**
   * Brackets may open at any operand on the left of the operator, and close at any on its right.
   */
  private static void brackets(Node node, Edits edits) {
    for (Node first : operands(node.children.get(0))) {
      for (Node last : operands(node.children.get(1))) {
        if (first.start != node.start || last.end != node.end) {
          String inside = node.program.code.substring(first.start, last.end);
          edits.add(
              Kind.BRACKETS,
              1,
              first,
              node,
              "Put brackets around `" + inside + "`.",
              new Edit.Splice(first.start, first.start, "("),
              new Edit.Splice(last.end, last.end, ")"));
        }
      }
    }
    // (a + b) * c and a * (b + c), with the other operand taken inside or left out of them.
    Node left = node.children.get(0).bare();
    Node right = node.children.get(1).bare();
    if (isArithmetic(left)) {
      Phrase rest = left.children.get(0).phrase().then(node.operator(), right.phrase());
      edits.replace(
          Kind.BRACKETS, 2, node, rest.then(left.operator(), left.children.get(1).phrase()));
    }
  }

  private static List<Node> operands(Node node) {
    return isArithmetic(node)
        ? node.children.stream().flatMap(child -> operands(child).stream()).toList()
        : List.of(node);
  }

  /** √v + ε as √(v + ε). */
  private static void intoACall(Node node, Edits edits) {
    for (int side = 0; side < 2; side++) {
      Node call = node.children.get(side).bare();
      Phrase other = node.children.get(1 - side).phrase();
      if (isFunction(call)) {
        Phrase argument = call.arguments().get(0).phrase();
        Phrase joined =
            side == 0
                ? argument.then(node.operator(), other)
                : other.then(node.operator(), argument);
        edits.replace(Kind.BRACKETS, 1, node, calling(call, joined));
      }
    }
  }

  /** (int) a * b as (int) (a * b). */
  private static void intoACast(Node node, Edits edits) {
    Node cast = node.children.get(0);
    if (cast.is(Tree.Kind.TYPE_CAST)) {
      int start = cast.children.get(cast.children.size() - 1).start;
      String code = node.program.code;
      String moved =
          code.substring(node.start, start) + "(" + code.substring(start, node.end) + ")";
      edits.replace(Kind.BRACKETS, 1, node, Phrase.of(moved.replaceAll("\\s+", " ")));
    }
  }

  private static void outOfACall(Node call, Edits edits) {
    if (isFunction(call) && isArithmetic(call.arguments().get(0))) {
      Node argument = call.arguments().get(0);
      Phrase left = argument.children.get(0).phrase();
      Phrase right = argument.children.get(1).phrase();
      edits.replace(Kind.BRACKETS, 1, call, calling(call, left).then(argument.operator(), right));
      edits.replace(Kind.BRACKETS, 1, call, left.then(argument.operator(), calling(call, right)));
    }
  }

  private static boolean isFunction(Node call) {
    return call.isDouble()
        && !call.arguments().isEmpty()
        && call.arguments().get(0).bare().isDouble();
  }

  private static Phrase calling(Node call, Phrase argument) {
    Node old = call.arguments().get(0);
    String code = call.program.code;
    String text =
        code.substring(call.start, old.start) + argument.text() + code.substring(old.end, call.end);
    return Phrase.of(text.replaceAll("\\s+", " "));
  }
}
