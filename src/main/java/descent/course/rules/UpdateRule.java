package descent.course.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/**
 * An optimizer's rule, read from the very lines that a person reads. It can be run as well as
 * typeset, which is how a lesson, a page's mathematics and a solution are held to one another.
 */
public record UpdateRule(List<Line> lines) {
  /**
   * {@code stored} tells state, written with ←, from a name for this step alone, written with =.
   */
  public record Line(String target, boolean stored, Expression value) {}

  public static UpdateRule parse(List<String> text) {
    List<Line> lines = new ArrayList<>();
    for (String line : text) {
      String[] sides = line.split("[←=]", 2);
      lines.add(new Line(sides[0].strip(), line.contains("←"), Notation.parse(sides[1])));
    }
    return new UpdateRule(lines);
  }

  /** Takes one step for one parameter. {@code values} holds θ, η, the settings and the state. */
  public void step(Map<String, Double> values, DoubleUnaryOperator gradient) {
    values.put("g", gradient.applyAsDouble(values.get("θ")));
    lines.forEach(line -> values.put(line.target(), line.value().evaluate(values, gradient)));
  }

  /** Returns each line, with {@code &} before its arrow or equals sign. */
  public List<String> latex() {
    return lines.stream()
        .map(
            line ->
                new Expression.Symbol(line.target()).latex()
                    + (line.stored() ? " &\\leftarrow " : " &= ")
                    + line.value().latex())
        .toList();
  }
}
