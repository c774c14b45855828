package descent.edits;

import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A loop that is reversed, split in two, or left in another way. */
final class Loops {
  private static final Pattern UPWARDS =
      Pattern.compile(
          "for ?\\(int (\\w+) ?= ?([^;]+); ?\\1 ?(<=?) ?([^;&|]+); ?(\\1\\+\\+|\\+\\+\\1)\\) ?");
  private static final Pattern DOWNWARDS =
      Pattern.compile(
          "for ?\\(int (\\w+) ?= ?([^;]+); ?\\1 ?(>=?) ?([^;&|]+); ?(\\1--|--\\1)\\) ?");

  private Loops() {}

  static void propose(Node node, Edits edits) {
    if (node.tree instanceof ForLoopTree loop) {
      Node body = node.child(loop.getStatement());
      String header = node.program.code.substring(node.start, body.start).replaceAll("\\s+", " ");
      reverse(node, body, header, edits);
      if (body.is(Tree.Kind.BLOCK) && node.isStatement()) {
        split(node, body, header, edits);
      }
    } else if (node.is(Tree.Kind.BREAK, Tree.Kind.CONTINUE)
        && node.around(Node::isLoop).isPresent()) {
      edits.rewrite(Kind.LOOP, 1, node, "break;");
      edits.rewrite(Kind.LOOP, 1, node, "continue;");
    } else if (node.is(Tree.Kind.RETURN)
        && node.children.isEmpty()
        && node.around(Node::isLoop).isPresent()) {
      edits.rewrite(Kind.LOOP, 1, node, "continue;");
    }
  }

  private static void reverse(Node loop, Node body, String header, Edits edits) {
    Matcher up = UPWARDS.matcher(header);
    Matcher down = DOWNWARDS.matcher(header);
    Matcher parts = up.matches() ? up : down;
    if (parts.matches()) {
      String inwards = parts.group(3).length() == 2 ? "" : parts == up ? " - 1" : " + 1";
      String reversed =
          (parts == up
                  ? "for (int %1$s = %2$s; %1$s >= %3$s; %1$s--) "
                  : "for (int %1$s = %2$s; %1$s <= %3$s; %1$s++) ")
              .formatted(parts.group(1), parts.group(4) + inwards, parts.group(2));
      String words = "Run the loop the other way: `" + reversed.strip() + "`.";
      edits.add(Kind.LOOP, 1, loop, loop, words, new Edit.Splice(loop.start, body.start, reversed));
    }
  }

  /** The second half gets a copy of any declaration that it needs from the first. */
  private static void split(Node loop, Node body, String header, Edits edits) {
    List<Node> statements = body.children;
    StringBuilder declarations = new StringBuilder();
    for (int k = 1; k < statements.size(); k++) {
      Node last = statements.get(k - 1);
      if (last.is(Tree.Kind.VARIABLE)) {
        declarations.append(last.text()).append(Edit.BREAK);
      } else if (last.text().matches(".*[;}]")) {
        Node next = statements.get(k);
        String between = "}" + Edit.BREAK + header + "{" + Edit.BREAK + declarations;
        String words = "End the loop before this line, and do the rest in a second loop like it.";
        edits.add(
            Kind.LOOP, 2, next, loop, words, new Edit.Splice(next.start, next.start, between));
      }
    }
  }
}
