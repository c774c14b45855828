package descent.edits;

import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * One file that holds many edits, of which {@link #chosen} picks one while it runs. Compiling is
 * most of the cost of trying an edit, and this does it once for hundreds.
 */
public final class Schema {
  /** The index of the edit in force. With -1 the code is as it was written. */
  public static int chosen = -1;

  private static final String CHOSEN = Schema.class.getName() + ".chosen";

  private final String code;
  private final List<Edit> edits;
  private final StringBuilder text = new StringBuilder();
  private final NavigableMap<Integer, Edit> owners = new TreeMap<>();

  /** Every edit must have a site. */
  public Schema(String source, List<Edit> edits) {
    this.code = Program.withoutComments(source);
    this.edits = edits;
    Map<Edit.Site, List<Integer>> sites =
        new TreeMap<>(
            Comparator.comparing(Edit.Site::start)
                .thenComparing(site -> -site.end())
                .thenComparing(Edit.Site::isExpression));
    for (int k = 0; k < edits.size(); k++) {
      sites.computeIfAbsent(edits.get(k).site(), any -> new ArrayList<>()).add(k);
    }
    write(0, code.length(), new ArrayDeque<>(sites.entrySet()));
  }

  public String text() {
    return text.toString();
  }

  /** Returns the edit that an offset of the text belongs to. */
  public Optional<Edit> editAt(long offset) {
    return Optional.ofNullable(owners.floorEntry((int) offset)).map(Map.Entry::getValue);
  }

  private void write(int from, int to, Deque<Map.Entry<Edit.Site, List<Integer>>> sites) {
    int done = from;
    while (!sites.isEmpty() && sites.peek().getKey().end() <= to) {
      Map.Entry<Edit.Site, List<Integer>> next = sites.pop();
      Edit.Site site = next.getKey();
      text.append(code, done, site.start());
      // A break within a statement must not meet a switch of ours.
      text.append(
          site.isExpression()
              ? "switch (" + CHOSEN + ") {"
              : "{ if (" + anyOf(next.getValue()) + ") {");
      for (int k : next.getValue()) {
        boolean last = k == next.getValue().get(next.getValue().size() - 1);
        owners.put(text.length(), edits.get(k));
        text.append(
            site.isExpression()
                ? "case " + k + " -> "
                : last ? "{" : "if (" + CHOSEN + " == " + k + ") {");
        text.append(edits.get(k).applyTo(code, site.start(), site.end()));
        text.append(site.isExpression() ? ";" : last ? "}" : "} else ");
      }
      owners.put(text.length(), null);
      text.append(site.isExpression() ? "default -> " : "} else {");
      write(site.start(), site.end(), sites);
      text.append(site.isExpression() ? ";}" : "}}");
      done = site.end();
    }
    text.append(code, done, to);
  }

  private static String anyOf(List<Integer> indices) {
    String cases = indices.toString().replaceAll("[\\[\\]]", "");
    return "switch (" + CHOSEN + ") { case " + cases + " -> true; default -> false; }";
  }

  /** Returns the least that can be chosen at run time around a node, or null if nothing can. */
  static Edit.Site siteOf(Node node) {
    return node.around(outer -> outer.parent != null && (isStatement(outer) || isExpression(outer)))
        .map(
            site ->
                new Edit.Site(
                    site.start,
                    site.end,
                    !isStatement(site),
                    site.around(outer -> outer.is(Tree.Kind.METHOD)).isPresent()))
        .orElse(null);
  }

  private static boolean isStatement(Node node) {
    boolean inHeader =
        node.parent.tree instanceof ForLoopTree loop && loop.getStatement() != node.tree;
    return node.tree instanceof StatementTree
        && !node.is(
            Tree.Kind.VARIABLE,
            Tree.Kind.CLASS,
            Tree.Kind.RECORD,
            Tree.Kind.ENUM,
            Tree.Kind.INTERFACE)
        && !node.parent.is(Tree.Kind.LABELED_STATEMENT, Tree.Kind.CASE)
        && !inHeader
        && !node.text().matches("(\\{ ?)?(this|super) ?\\(.*");
  }

  private static boolean isExpression(Node node) {
    Tree parent = node.parent.tree;
    if (parent instanceof VariableTree variable) {
      return variable.getInitializer() == node.tree
          && node.child(variable.getType()) != null
          && node.program.code.charAt(node.start) != '{';
    } else if (parent instanceof LambdaExpressionTree) {
      return node.isValue()
          && Operators.isNumber(node)
          && node.target().isEmpty()
          && node.method().isEmpty();
    }
    boolean bracketed =
        node.parent.is(Tree.Kind.PARENTHESIZED)
            && node.parent.parent.tree instanceof StatementTree
            && !node.parent.parent.is(Tree.Kind.VARIABLE, Tree.Kind.RETURN);
    return node.type().equals("boolean")
        && (bracketed || parent instanceof ForLoopTree)
        && node.all().noneMatch(part -> part.is(Tree.Kind.INSTANCE_OF));
  }
}
