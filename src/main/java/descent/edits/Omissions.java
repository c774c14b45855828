package descent.edits;

import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** What was left out: an update of a variable, or a guard against zero or null. */
final class Omissions {
  private Omissions() {}

  static void propose(Node node, Edits edits) {
    if (node.is(Tree.Kind.BLOCK)) {
      if (node.parent.isLoop() && !node.children.isEmpty()) {
        advance(node, edits);
      }
      List<Moves.Gap> gaps = Moves.gapsIn(node);
      for (Moves.Gap gap : gaps) {
        // An update is most often wanted at one end of its block.
        boolean atAnEnd = gap.equals(gaps.get(0)) || gap.equals(gaps.get(gaps.size() - 1));
        int rarity = atAnEnd ? 2 : 3;
        updates(gap, atAnEnd, edits).forEach(each -> edits.insert(Kind.UPDATE, rarity, gap, each));
      }
    }

    if (node.isStatement()) {
      guardStatement(node, edits);
    } else if (node.isValue()) {
      guardValue(node, edits);
    }
  }

  /** A loop whose condition nothing changes is first of all in need of its count. */
  private static void advance(Node body, Edits edits) {
    Moves.Gap end = new Moves.Gap(body.children.get(body.children.size() - 1), true);
    body.parent.children.stream()
        .filter(part -> part.type().equals("boolean"))
        .flatMap(Node::all)
        .filter(part -> part.is(Tree.Kind.IDENTIFIER) && part.isInt())
        .flatMap(part -> part.program.variableOf(part).stream())
        .filter(count -> !count.isParameter() && !count.has(Modifier.FINAL))
        .filter(count -> count.uses().stream().noneMatch(Node::isTarget))
        .limit(body.parent.is(Tree.Kind.FOR_LOOP) ? 0 : 2)
        .forEach(count -> edits.insert(Kind.UPDATE, 1, end, count.name() + "++;"));
  }

  private static void guardValue(Node node, Edits edits) {
    if (node.operator().equals("/") && node.isDouble()) {
      String isZero = node.children.get(1).phrase().then("==", "0").text();
      for (String instead : List.of("0", "1", node.children.get(0).text())) {
        choose(node, isZero + " ? " + instead + " : " + node.text(), edits);
      }
    }
    if (node.isDouble() && (Terms.isTerm(node) || node.parent.is(Tree.Kind.VARIABLE))) {
      // A case that is special in one place is often special in another.
      for (String test : edits.terms.conditionsAt(node)) {
        choose(node, test + " ? 0 : " + node.text(), edits);
        choose(node, test + " ? " + node.text() + " : 0", edits);
      }
    }
    if (node.is(Tree.Kind.CONDITIONAL_EXPRESSION) && Operators.isNumber(node)) {
      String tie = node.children.get(0).text().replaceFirst("[<>]=?", "==");
      choose(node, tie + " ? 0 : " + node.text(), edits);
    }
  }

  private static void choose(Node node, String choice, Edits edits) {
    edits.replace(Kind.GUARD, 2, node, new Phrase(choice, Phrase.LOOSEST));
  }

  private static List<String> updates(Moves.Gap gap, boolean atAnEnd, Edits edits) {
    Node place = gap.beside();
    Optional<Node> loop = place.parent.around(Node::isLoop);
    Map<String, Variable> visible = place.program.visibleAt(place);
    List<String> updates = new ArrayList<>();
    visible.forEach(
        (name, variable) -> {
          boolean outlives =
              variable.isField()
                  || loop.filter(found -> !found.holds(variable.declaration())).isPresent();
          boolean stale = variable.uses().stream().noneMatch(use -> isWrittenNear(use, place));
          if (!outlives
              || (variable.isParameter() && !variable.type().endsWith("[]"))
              || variable.isCounter()
              || variable.has(Modifier.STATIC)
              || !(stale || atAnEnd)) {
            return;
          }
          String type = variable.type();
          if (type.equals("double[]")) {
            updates.addAll(entries(name, gap, atAnEnd, edits));
          }
          if (variable.isAssignable()
              && !variable.isParameter()
              && (variable.isField() || !variable.isCapturedAt(place))) {
            assignments(name, variable, stale, gap, edits)
                .forEach(value -> updates.add(name + value + ";"));
          }
        });
    return updates;
  }

  private static boolean isWrittenNear(Node use, Node place) {
    return use.isTarget() && place.parent.holds(use);
  }

  private static List<String> assignments(
      String name, Variable variable, boolean stale, Moves.Gap gap, Edits edits) {
    Node place = gap.beside();
    String type = variable.type();
    List<String> values = new ArrayList<>();
    if (type.matches("int|long|double")) {
      values.addAll(type.equals("double") ? List.of(" = 0") : List.of("++", " = 0"));
    } else if (type.equals("boolean")) {
      values.addAll(List.of(" = true", " = false"));
    }
    if (stale) {
      variable
          .initializer()
          .filter(Node::isValue)
          .ifPresent(first -> values.add(" = " + first.text()));
      for (Phrase term : edits.terms.of(type, place)) {
        if (!term.text().equals(name) && term.text().matches("\\w+")) {
          values.add(" = " + term.text() + (type.endsWith("[]") ? ".clone()" : ""));
        }
      }
      declaredAt(gap, type).ifPresent(last -> values.add(" = " + last));
    }
    return values;
  }

  /** An array is cleared, or keeps what has just been worked out. */
  private static List<String> entries(String array, Moves.Gap gap, boolean atAnEnd, Edits edits) {
    List<String> updates =
        new ArrayList<>(atAnEnd ? List.of("java.util.Arrays.fill(" + array + ", 0);") : List.of());
    declaredAt(gap, "double[]")
        .ifPresent(
            last ->
                updates.add("System.arraycopy(%s, 0, %s, 0, %2$s.length);".formatted(last, array)));
    for (Phrase entry : edits.terms.of("double", gap.beside())) {
      declaredAt(gap, "double")
          .filter(any -> entry.text().startsWith(array + "["))
          .ifPresent(last -> updates.add(entry.text() + " = " + last + ";"));
    }
    return updates;
  }

  private static Optional<String> declaredAt(Moves.Gap gap, String type) {
    return Optional.of(gap.beside())
        .filter(last -> gap.after() && last.is(Tree.Kind.VARIABLE) && last.type().equals(type))
        .map(last -> last.element.getSimpleName().toString());
  }

  /** The statement is skipped, or its loop is left, where a divisor is zero or a field is null. */
  private static void guardStatement(Node statement, Edits edits) {
    List<String> special = new ArrayList<>();
    for (Node part :
        statement.isLoop() || statement.is(Tree.Kind.IF)
            ? List.<Node>of()
            : statement.all().toList()) {
      if (part.operator().matches("/=?")
          && part.around(outer -> outer.is(Tree.Kind.LAMBDA_EXPRESSION) && statement.holds(outer))
              .isEmpty()) {
        special.add(part.children.get(1).phrase().then("==", "0").text());
      }
    }
    statement
        .all()
        .filter(part -> part.is(Tree.Kind.IDENTIFIER) && part.type().endsWith("[]"))
        .filter(
            part ->
                part.program
                    .variableOf(part)
                    .filter(field -> field.isField() && field.isAssignable())
                    .isPresent())
        .forEach(field -> special.add(field.text() + " == null"));
    for (String test : special) {
      if (Surplus.isRemovable(statement)) {
        String guard = "if (" + test.replaceFirst("== (\\w+)$", "!= $1") + ")";
        Edit.Splice splice = new Edit.Splice(statement.start, statement.start, guard + " ");
        edits.add(
            Kind.GUARD,
            2,
            statement,
            statement,
            "Put `" + guard + "` before this statement.",
            splice);
      }
      Moves.Gap before = new Moves.Gap(statement, false);
      exits(statement)
          .forEach(exit -> edits.insert(Kind.GUARD, 2, before, "if (" + test + ") " + exit));
    }
  }

  private static List<String> exits(Node statement) {
    Node owner =
        statement
            .around(
                outer ->
                    outer.parent == null
                        || (outer != statement && outer.isLoop())
                        || outer.is(Tree.Kind.METHOD, Tree.Kind.LAMBDA_EXPRESSION))
            .orElseThrow();
    if (owner.isLoop()) {
      return List.of("continue;", "break;");
    }
    boolean plain =
        owner.type().endsWith(")void") && !owner.element.getSimpleName().contentEquals("<init>");
    return plain ? List.of("return;") : List.of();
  }
}
