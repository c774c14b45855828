package descent.authoring;

import descent.io.BadInput;
import descent.rules.Limits;
import descent.rules.RuleError;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * The lines of a descriptor's rule, however its YAML is written, each with its place in the file.
 */
final class RuleLines {
  private static final String ADVICE =
      "Write 'rule: |', and under it a line for each step, like m <- beta*m + g.";
  private static final Pattern STEP =
      Pattern.compile("(- )?\\p{L}[^\\s<←=>!]*\\s*(<-|←|[-+*/:]?=(?!=)|\\sstarts\\s+at\\b)");
  private static final Pattern TWO_STEPS = Pattern.compile("(<-|←|=).*(<-\\s|←)");
  private static final Pattern GOES_ON =
      Pattern.compile("([-−+*·/^(,?:=←]|\\b(if|then|else|starts at))$");
  private static final Pattern FOLLOWS_ON = Pattern.compile("[-−+*·/^),?:]|(then|else)\\b");

  private final YamlNode rule;
  private final List<StringBuilder> lines = new ArrayList<>();
  private final List<Integer> places = new ArrayList<>();

  RuleLines(YamlNode rule) {
    this.rule = rule;
    for (YamlNode item : rule.list()) {
      if (!item.isText()) {
        throw item.error(
            "YAML reads this as keys or a list, because of a colon or a bracket. " + ADVICE);
      }
      String text = item.unfolded();
      if (rule.isBracketed()
          && StringUtils.countMatches(text, '(') > StringUtils.countMatches(text, ')')) {
        throw item.error(
            "a bracket is left open, and in [ ] YAML ends a line at each comma. " + ADVICE);
      }
      int place = item.line();
      for (String typed : text.lines().toList()) {
        for (String step : StringUtils.substringBefore(typed, '#').split(";", -1)) {
          add(step.strip(), Math.min(place, item.lastLine()), item.isFolded());
        }
        place++;
      }
    }
  }

  private void add(String text, int place, boolean folded) {
    if (text.isEmpty()) {
      return;
    }
    StringBuilder last = lines.isEmpty() ? null : lines.get(lines.size() - 1);
    if (last != null
        && !STEP.matcher(text).lookingAt()
        && (folded || isBrokenBetween(last, text))) {
      last.append(' ').append(text);
    } else {
      lines.add(new StringBuilder(text));
      places.add(place);
    }
  }

  private static boolean isBrokenBetween(StringBuilder before, String after) {
    String end = before.substring(Math.max(0, before.length() - " starts at".length()));
    return GOES_ON.matcher(end).find() || FOLLOWS_ON.matcher(after).lookingAt();
  }

  /** Returns the lines, which are within the limits and hold one step each. */
  String text() {
    List<String> all = lines.stream().map(StringBuilder::toString).toList();
    Limits.require(all);
    for (int i = 0; i < all.size(); i++) {
      // The second arrow would be read as "less than minus".
      if (TWO_STEPS.matcher(all.get(i)).find()) {
        throw rule.errorAt(
            places.get(i),
            "there are two steps on this line. Give each its own. To compare with a negative number, write x < -1.");
      }
    }
    return String.join("\n", all);
  }

  BadInput locate(RuleError error) {
    return rule.errorAt(
        places.isEmpty() ? rule.line() : places.get(error.line()), error.getMessage());
  }
}
