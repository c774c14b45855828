package descent.authoring;

import descent.io.Text;
import descent.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.text.WordUtils;

/** The lesson, which is the plain block comment above an exercise's class. */
final class Lessons {
  private static final Pattern COMMENT =
      Pattern.compile("(?ms)^/\\*\n((?:(?!\\*/).)*?) \\*/\n(?=\\s*(/\\*\\*|@|public ))");
  private static final Pattern CLASS = Pattern.compile("(?m)^(/\\*\\*|@|\\s*public )");
  private static final String RULE = "{rule}";
  private static final int WIDTH = 77;

  private Lessons() {}

  /** Returns the lesson as plain text, or nothing. */
  static String in(String source) {
    Matcher comment = COMMENT.matcher(source);
    return comment.find() ? comment.group(1).replaceAll("(?m)^ \\* ?", "").strip() : "";
  }

  /**
   * Returns the source with its lesson brought up to date. The prose is the descriptor's, or else
   * what is there. A rule goes in place of {rule} or of the old formulas, or else at the end.
   */
  static String put(String source, String title, Optional<String> prose, Optional<Rule> rule) {
    String old = in(source);
    String body =
        prose
            .map(Lessons::wrap)
            .orElse(old.startsWith(title + "\n") ? old.substring(title.length()) : old);
    body = body.replaceFirst("^\n+", "").stripTrailing();
    if (rule.isPresent()) {
      if (prose.isEmpty()) {
        body = body.replaceFirst("(?m)^    .*(\n    .*)*", RULE);
      }
      if (!body.contains(RULE)) {
        body +=
            "\n\nFor each parameter θ, with its gradient g and the learning rate η:\n\n"
                + RULE
                + state(rule.get());
      }
      body = body.replace(RULE, String.join("\n", rule.get().text()).indent(4).stripTrailing());
    } else {
      body = body.replace(RULE, "    (The rule is yours to work out.)");
    }
    String comment =
        asComment(
            title
                + "\n\n"
                + (body.isEmpty() ? "Replace each TODO." : body.replaceFirst("^\n+", "")));
    Matcher place = COMMENT.matcher(source);
    if (place.find()) {
      return source.substring(0, place.start()) + comment + source.substring(place.end());
    }
    place = CLASS.matcher(source);
    int at = place.find() ? place.start() : 0;
    return source.substring(0, at).stripTrailing()
        + "\n\n"
        + comment
        + source.substring(at).stripLeading();
  }

  private static String state(Rule rule) {
    List<String> fromZero = new ArrayList<>(rule.state());
    List<String> others = rule.starts().stream().map(Rule.Line::target).toList();
    fromZero.removeAll(others);
    String remarks =
        remark(fromZero, "0 at first, and kept from step to step.")
            + remark(others, "kept from step to step, and starts as the rule says.");
    return remarks.isEmpty() ? "" : "\n" + remarks;
  }

  private static String remark(List<String> symbols, String words) {
    return symbols.isEmpty() ? "" : "\n" + String.join(", ", symbols) + ": " + words;
  }

  private static String wrap(String prose) {
    return prose
        .lines()
        .map(line -> line.startsWith("    ") ? line : WordUtils.wrap(line, WIDTH, "\n", false))
        .collect(Collectors.joining("\n"));
  }

  /** Neither of these may stand in a comment: one ends it, and the other is read as an escape. */
  private static String asComment(String text) {
    return Text.printable(text)
        .replace("*/", "* /")
        .replace("\\u", "\\ u")
        .lines()
        .map(line -> (" * " + line).stripTrailing())
        .collect(Collectors.joining("\n", "/*\n", "\n */\n"));
  }
}
