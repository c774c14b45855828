package descent.edits;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Lists the small changes that can be made to a file. It knows nothing of what the file is for. */
public final class Edits {
  private static final List<BiConsumer<Node, Edits>> FAMILIES =
      List.of(
          Operators::propose,
          Constants::propose,
          Names::propose,
          Surplus::propose,
          Additions::propose,
          Regrouping::propose,
          Siblings::propose,
          Sharing::propose,
          Declarations::propose,
          Moves::propose,
          Loops::propose,
          Omissions::propose);

  final Terms terms;
  final List<String> numbers;
  private final Program program;
  private final List<Edit> found = new ArrayList<>();
  private final Set<List<Edit.Splice>> seen = new HashSet<>();

  private Edits(Program program, String prose) {
    this.program = program;
    this.terms = new Terms(program);
    this.numbers = Constants.in(prose + " " + program.code);
  }

  /**
   * Returns the edits, the most everyday first.
   *
   * @param prose any text whose numbers are worth trying, such as the task
   * @param ran says whether the method of this name has run. One that has not is left alone
   */
  public static List<Edit> of(Program program, String prose, Predicate<String> ran) {
    Edits edits = new Edits(program, prose);
    program.nodes.stream()
        .filter(node -> node.parent == null)
        .forEach(type -> edits.visit(type, ran));
    return edits.found.stream().sorted(Comparator.comparing(Edit::rarity)).toList();
  }

  private void visit(Node node, Predicate<String> ran) {
    boolean idle =
        node.tree instanceof MethodTree method
            && method.getReturnType() != null
            && !ran.test(method.getName().toString());
    // What is thrown is not arithmetic, and a loop on a bare true must stay so to compile.
    boolean endless = node.bare().is(Tree.Kind.BOOLEAN_LITERAL) && node.parent.isLoop();
    if (idle || endless || node.is(Tree.Kind.THROW) || node.text().startsWith("System.out.")) {
      return;
    }
    if (node.parent != null) {
      FAMILIES.forEach(family -> family.accept(node, this));
    }
    node.children.forEach(child -> visit(child, ran));
  }

  void replace(Kind kind, int rarity, Node node, Phrase instead) {
    rewrite(kind, rarity, node, instead.within(node.needs()));
  }

  void rewrite(Kind kind, int rarity, Node node, String instead) {
    if (!instead.equals(node.text())) {
      // A name or a number may stand twice in its line, so it is shown with what is around it.
      Node shown = node.children.isEmpty() && node.parent.isValue() ? node.parent : node;
      String after =
          program.code.substring(shown.start, node.start)
              + instead
              + program.code.substring(node.end, shown.end);
      String words = "Write `%s` in place of `%s`.".formatted(after, shown.text());
      add(kind, rarity, node, node, words, node.replacedBy(instead));
    }
  }

  /** Rewrites a whole node, where the two texts would not say what the change is. */
  void restate(Kind kind, int rarity, Node node, String words, String instead) {
    add(kind, rarity, node, node, words, node.replacedBy(instead));
  }

  void insert(Kind kind, int rarity, Moves.Gap gap, String statement) {
    String words = "Add `" + statement + "` just " + gap + ".";
    add(kind, rarity, gap.line(), gap.beside(), words, gap.filledWith(statement));
  }

  /** {@code at} gives the edit its line, and {@code whole} holds all of its splices. */
  void add(Kind kind, int rarity, Node at, Node whole, String words, Edit.Splice... splices) {
    add(kind, rarity, at.line(), whole, words, splices);
  }

  void add(Kind kind, int rarity, int line, Node whole, String words, Edit.Splice... splices) {
    if (seen.add(List.of(splices))) {
      String plain = words.replaceAll("\\s+", " ");
      found.add(new Edit(kind, rarity, line, plain, List.of(splices), Schema.siteOf(whole)));
    }
  }
}
