package descent.edits;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;

/** A Java file as the compiler understands it. */
public final class Program {
  private static final Pattern TEXT_OR_COMMENT =
      Pattern.compile("(\"(?:[^\"\\\\\n]++|\\\\.)*+\"|'\\\\?.')|//[^\r\n]*+|(?s:/\\*.*?\\*/)");

  static final Pattern TOKEN = Pattern.compile("[\\p{L}\\w]+|\\S");

  /** The source with spaces for its comments, so that offsets are the same in both. */
  final String code;

  final JavacTask task;
  final List<Node> nodes = new ArrayList<>();
  private final CompilationUnitTree unit;
  private final IdentityHashMap<Tree, Node> byTree = new IdentityHashMap<>();
  private final Map<Element, Variable> variables = new LinkedHashMap<>();

  /** Takes a file that the task has analysed without error. */
  public Program(String source, JavacTask task, CompilationUnitTree unit) {

    this.code = withoutComments(source);
    this.task = task;
    this.unit = unit;
    unit.getTypeDecls().forEach(type -> read(new TreePath(new TreePath(unit), type), null));
    for (Node node : nodes) {
      if (node.is(Tree.Kind.VARIABLE) && node.element != null) {
        variables.put(node.element, new Variable(node, new ArrayList<>()));
      }
    }
    for (Node node : nodes) {
      if (node.is(Tree.Kind.IDENTIFIER, Tree.Kind.MEMBER_SELECT)) {
        variableOf(node).ifPresent(variable -> variable.uses().add(node));
      }
    }
  }

  /** Puts spaces for the comments, so that every offset and line stays where it is. */
  public static String withoutComments(String source) {
    return TEXT_OR_COMMENT
        .matcher(source)
        .replaceAll(
            found ->
                found.group(1) != null
                    ? Matcher.quoteReplacement(found.group())
                    : found
                        .group()
                        .replaceAll("[^\r\n\\x{10000}-\\x{10FFFF}]", " ")
                        .replaceAll("\\S", "  "));
  }

  /** Measures code in a way that its names, comments and layout have no part in. */
  public static int tokensIn(String source) {
    return (int) TOKEN.matcher(withoutComments(source)).results().count();
  }

  /** Passes over what the compiler has added, which has no place in the text. */
  private void read(TreePath path, Node parent) {
    Trees trees = Trees.instance(task);
    Tree tree = path.getLeaf();
    int start = (int) trees.getSourcePositions().getStartPosition(unit, tree);
    int end = (int) trees.getSourcePositions().getEndPosition(unit, tree);
    if (start < 0 || end <= start || tree instanceof ModifiersTree) {
      return;
    }
    int[] span = {start, end};
    Node node =
        new Node(this, tree, parent, span, trees.getTypeMirror(path), trees.getElement(path));
    nodes.add(node);
    byTree.put(tree, node);
    if (parent != null) {
      parent.children.add(node);
    }
    tree.accept(
        new TreeScanner<Void, Void>() {
          @Override
          public Void scan(Tree child, Void nothing) {
            if (child != null) {
              read(new TreePath(path, child), node);
            }
            return null;
          }
        },
        null);
  }

  Node nodeOf(Tree tree) {
    return byTree.get(tree);
  }

  int lineAt(int offset) {
    return (int) unit.getLineMap().getLineNumber(offset);
  }

  Optional<Variable> variableOf(Node name) {
    return Optional.ofNullable(variables.get(name.element));
  }

  /** Returns the variables that can be read at a node, by name, with locals hiding fields. */
  Map<String, Variable> visibleAt(Node place) {
    Map<String, Variable> visible = new LinkedHashMap<>();
    variables.values().stream()
        .filter(variable -> variable.isReadableAt(place))
        .sorted(Comparator.comparing(variable -> !variable.isField()))
        .forEach(
            variable -> {
              Variable hidden = visible.put(variable.name(), variable);
              if (hidden != null && !hidden.has(javax.lang.model.element.Modifier.STATIC)) {
                visible.put("this." + hidden.name(), hidden);
              }
            });
    return visible;
  }
}
