package descent.edits;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** A piece of a {@link Program}, with its place and its type. */
public final class Node {
  private static final Pattern LINE_BREAK = Pattern.compile("\\s*[\r\n\f]\\s*");
  final Program program;
  final Tree tree;
  final Node parent;
  final int start;
  final int end;
  final TypeMirror mirror;
  private String text;
  final Element element;
  final List<Node> children = new ArrayList<>();
  private final String type;

  Node(Program program, Tree tree, Node parent, int[] span, TypeMirror mirror, Element element) {
    this.program = program;
    this.tree = tree;
    this.parent = parent;
    this.start = span[0];
    this.end = span[1];
    this.mirror = mirror;
    this.element = element;
    this.type = Objects.toString(mirror, "");
  }

  /** Returns its code on one line, with no comments. */
  String text() {
    if (text == null) {
      text = LINE_BREAK.matcher(program.code.substring(start, end)).replaceAll(" ");
    }
    return text;
  }

  int line() {
    return program.lineAt(start);
  }

  String type() {
    return type;
  }

  boolean is(Tree.Kind... kinds) {
    for (Tree.Kind kind : kinds) {
      if (tree.getKind() == kind) {
        return true;
      }
    }
    return false;
  }

  Node child(Tree piece) {
    return program.nodeOf(piece);
  }

  /** Returns this node and all within it, in the order of the text. */
  Stream<Node> all() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Node::all));
  }

  /** Returns the nearest node that fits, from this one outwards. */
  Optional<Node> around(Predicate<Node> fits) {
    return Stream.iterate(this, Objects::nonNull, node -> node.parent).filter(fits).findFirst();
  }

  boolean holds(Node other) {
    return start <= other.start && other.end <= end;
  }

  Node bare() {
    return is(Tree.Kind.PARENTHESIZED) ? children.get(0).bare() : this;
  }

  boolean isLoop() {
    return is(
        Tree.Kind.FOR_LOOP,
        Tree.Kind.ENHANCED_FOR_LOOP,
        Tree.Kind.WHILE_LOOP,
        Tree.Kind.DO_WHILE_LOOP);
  }

  /** Says whether it is a whole statement of a block. */
  boolean isStatement() {
    return tree instanceof StatementTree && parent.is(Tree.Kind.BLOCK);
  }

  /** Says whether it is an expression whose value is used, and not a type, a target or a method. */
  boolean isValue() {
    boolean named = is(Tree.Kind.IDENTIFIER, Tree.Kind.MEMBER_SELECT);
    return tree instanceof ExpressionTree
        && !(named && !(element instanceof VariableElement))
        && !is(Tree.Kind.PRIMITIVE_TYPE, Tree.Kind.ARRAY_TYPE, Tree.Kind.PARAMETERIZED_TYPE)
        && !is(Tree.Kind.PARENTHESIZED, Tree.Kind.LAMBDA_EXPRESSION, Tree.Kind.MEMBER_REFERENCE)
        && !parent.is(Tree.Kind.EXPRESSION_STATEMENT, Tree.Kind.CASE)
        && !isTarget()
        && !(is(Tree.Kind.NEW_ARRAY) && program.code.charAt(start) == '{');
  }

  boolean isDouble() {
    return isValue() && type.equals("double");
  }

  boolean isInt() {
    return isValue() && type.equals("int");
  }

  boolean isTarget() {
    return parent != null && parent.target().orElse(null) == this;
  }

  /** Returns what this assignment, increment or decrement writes to. */
  Optional<Node> target() {
    boolean writes =
        tree instanceof AssignmentTree
            || tree instanceof CompoundAssignmentTree
            || (tree instanceof UnaryTree && tree.getKind().name().endsWith("CREMENT"));
    return writes ? Optional.of(children.get(0)) : Optional.empty();
  }

  /** Returns the variable that an entry such as {@code x[i][j]} is of. */
  Node root() {
    return tree instanceof ArrayAccessTree ? children.get(0).root() : this;
  }

  /** Returns a binary operator's or an assignment's symbol, or else nothing at all. */
  String operator() {
    boolean infix =
        tree instanceof BinaryTree
            || tree instanceof AssignmentTree
            || tree instanceof CompoundAssignmentTree;
    return infix && children.size() == 2
        ? program.code.substring(children.get(0).end, children.get(1).start).strip()
        : "";
  }

  /** Returns the name of the method that this calls, or else nothing at all. */
  String method() {
    return tree instanceof MethodInvocationTree && element instanceof ExecutableElement called
        ? called.getSimpleName().toString()
        : "";
  }

  List<Node> arguments() {
    return tree instanceof MethodInvocationTree call
        ? call.getArguments().stream().map(this::child).toList()
        : List.of();
  }

  /** Returns the type that this call takes one of its arguments as, or else nothing at all. */
  String parameterFor(Node argument) {
    int index = arguments().indexOf(argument);
    return index >= 0 && element instanceof ExecutableElement called && !called.isVarArgs()
        ? called.getParameters().get(index).asType().toString()
        : "";
  }

  /** Returns the object whose method this calls. */
  Optional<Node> receiver() {
    return tree instanceof MethodInvocationTree call
            && call.getMethodSelect() instanceof MemberSelectTree select
        ? Optional.of(child(select.getExpression())).filter(node -> node.bare().isValue())
        : Optional.empty();
  }

  Phrase phrase() {
    Node bare = bare();
    int binding = Phrase.TIGHTEST;
    if (bare.tree instanceof BinaryTree) {
      binding = Phrase.bindingOf(bare.operator());
    } else if (bare.tree instanceof UnaryTree
        || bare.tree instanceof TypeCastTree
        || bare.program.code.charAt(bare.start) == '-') {
      binding = Phrase.UNARY;
    }
    boolean loose = bare.tree instanceof ConditionalExpressionTree || bare.operator().endsWith("=");
    return new Phrase(
        bare.text(), loose && !(bare.tree instanceof BinaryTree) ? Phrase.LOOSEST : binding);
  }

  /** Returns how tightly an expression must bind to stand here without brackets. */
  int needs() {
    boolean first = parent.children.get(0) == this;
    if (parent.tree instanceof BinaryTree) {
      return Phrase.bindingOf(parent.operator()) + (first ? 0 : 1);
    }
    boolean tight =
        parent.tree instanceof UnaryTree
            || parent.tree instanceof TypeCastTree
            || parent.tree instanceof MemberSelectTree
            || (parent.tree instanceof ArrayAccessTree && first);
    return tight ? Phrase.TIGHTEST : parent.tree instanceof ConditionalExpressionTree ? 1 : 0;
  }

  /** Returns the operator that this is an operand of, through any brackets. */
  String outerOperator() {
    return parent.is(Tree.Kind.PARENTHESIZED) ? parent.outerOperator() : parent.operator();
  }

  Edit.Splice replacedBy(String text) {
    return new Edit.Splice(start, end, text);
  }
}
