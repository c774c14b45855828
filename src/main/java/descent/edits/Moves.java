package descent.edits;

import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** A statement moved: up or down its block, or into or out of a loop or a branch. */
final class Moves {
  /** A gap between statements, which is before or after one of them. */
  record Gap(Node beside, boolean after) {
    int offset() {
      return after ? beside.end : beside.start;
    }

    Edit.Splice filledWith(String statement) {
      return new Edit.Splice(
          offset(), offset(), after ? Edit.BREAK + statement : statement + Edit.BREAK);
    }

    @Override
    public String toString() {
      return (after ? "after line " : "before line ") + line();
    }

    int line() {
      return after ? beside.program.lineAt(beside.end - 1) : beside.line();
    }
  }

  private static final int FARTHEST = 6;

  private Moves() {}

  static void propose(Node node, Edits edits) {
    if (!node.isStatement()
        || !isAlone(node)
        || !(node.is(Tree.Kind.VARIABLE) || Surplus.isRemovable(node))) {
      return;
    }
    for (Gap gap : destinations(node)) {
      if (fits(node, gap)) {
        Node whole = node.around(outer -> outer != node && outer.holds(gap.beside)).orElseThrow();
        edits.add(
            Kind.MOVE,
            distance(node, gap) <= 1 ? 1 : 2,
            node,
            whole,
            "Move the statement that begins on this line to just " + gap + ".",
            node.replacedBy(""),
            gap.filledWith(node.text()));
      }
    }
  }

  /** {@code double a, b;} is two statements with one type. */
  private static boolean isAlone(Node statement) {
    return statement.parent.children.stream()
            .filter(other -> other.start == statement.start)
            .count()
        == 1;
  }

  static List<Gap> gapsIn(Node block) {
    List<Gap> gaps = new ArrayList<>();
    for (Node statement : block.children) {
      if (gaps.isEmpty() && !statement.text().matches("(this|super) ?\\(.*")) {
        gaps.add(new Gap(statement, false));
      }
      boolean ends =
          statement.is(Tree.Kind.RETURN, Tree.Kind.THROW, Tree.Kind.BREAK, Tree.Kind.CONTINUE);
      if (!ends
          && statement.text().matches(".*[;}]")
          && !statement.text().startsWith("while (true)")) {
        gaps.add(new Gap(statement, true));
      }
    }
    return gaps;
  }

  private static List<Gap> destinations(Node statement) {
    Node body =
        statement
            .around(
                outer ->
                    outer.parent == null || outer.is(Tree.Kind.METHOD, Tree.Kind.LAMBDA_EXPRESSION))
            .orElseThrow();
    return body.all()
        .filter(block -> block.is(Tree.Kind.BLOCK) && !statement.holds(block))
        .flatMap(block -> gapsIn(block).stream())
        .filter(gap -> gap.beside != statement && distance(statement, gap) <= FARTHEST)
        .filter(gap -> !(gap.beside.parent == statement.parent && distance(statement, gap) == 0))
        .toList();
  }

  /** Counts the simple statements that would be passed. */
  private static long distance(Node statement, Gap gap) {
    int from = Math.min(statement.end, gap.offset());
    int to = Math.max(statement.start, gap.offset());
    return statement.program.nodes.stream()
        .filter(other -> other.start >= from && other.end <= to && other.parent != null)
        .filter(other -> other.isStatement() && !other.isLoop() && !other.is(Tree.Kind.IF))
        .count();
  }

  private static boolean fits(Node statement, Gap gap) {
    Program program = statement.program;
    Optional<Variable> declared =
        program.variableOf(statement).filter(any -> statement.is(Tree.Kind.VARIABLE));
    Map<String, Variable> visible = program.visibleAt(gap.beside);
    if (gap.after && gap.beside.is(Tree.Kind.VARIABLE)) {
      program.variableOf(gap.beside).ifPresent(variable -> visible.put(variable.name(), variable));
    }
    boolean sameBlock = gap.beside.parent == statement.parent;
    Predicate<Node> jumps = part -> part.is(Tree.Kind.BREAK, Tree.Kind.CONTINUE, Tree.Kind.RETURN);
    return (sameBlock
            ? passesAnEffect(statement, gap) && !jumps.test(statement)
            : statement.all().noneMatch(jumps))
        && statement
            .all()
            .flatMap(part -> program.variableOf(part).stream())
            .allMatch(used -> isAtHome(used, statement, visible))
        && declared.stream()
            .flatMap(variable -> variable.uses().stream())
            .allMatch(use -> use.start >= gap.offset() && gap.beside.parent.holds(use));
  }

  /** What the statement takes from outside must be there, and what it declares within must not. */
  private static boolean isAtHome(Variable used, Node statement, Map<String, Variable> visible) {
    Variable there = visible.get(used.name());
    if (statement.holds(used.declaration())) {
      return there == null || there.isField() || used.declaration() == statement;
    }
    return used.isField() || (there != null && there.type().equals(used.type()));
  }

  /** The order of declarations among themselves changes nothing that is worth a try. */
  private static boolean passesAnEffect(Node statement, Gap gap) {
    int from = Math.min(statement.start, gap.offset());
    int to = Math.max(statement.end, gap.offset());
    return statement.parent.children.stream()
        .anyMatch(other -> other.start >= from && other.end <= to && !other.is(Tree.Kind.VARIABLE));
  }
}
