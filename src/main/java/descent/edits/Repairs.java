package descent.edits;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Edits to a file that does not compile. They go by its words, as it has no syntax tree. */
public final class Repairs {

  private static final List<String> MARKS = List.of(";", ")", "]", "}", "(", "{", ",", "*");
  private static final List<String> BEFORE_A_NAME =
      List.of("Math.", "double ", "int ", "double[] ", "new ");
  private static final List<String> HOMES =
      List.of(
          "java.util.",
          "java.util.stream.",
          "java.util.function.",
          "descent.core.",
          "org.apache.commons.math3.linear.",
          "org.apache.commons.math3.util.",
          "net.jqwik.api.",
          "net.jqwik.api.constraints.",
          "org.junit.jupiter.api.",
          "static descent.core.Vectors.",
          "static java.lang.Math.",
          "static org.assertj.core.api.Assertions.");
  private static final Map<String, List<String>> MISTAKEN =
      Map.of(
          "length", List.of("length()", "size()"),
          "size", List.of("length"),
          "int", List.of("double"),
          "float", List.of("double"),
          "double", List.of("int", "double[]"),
          "=", List.of("=="),
          ",", List.of(";"),
          ":", List.of(";"),
          ")", List.of("]"),
          "]", List.of(")"));
  private static final int NAMES_TRIED = 4;

  private final String source;
  private final String code;
  private final List<MatchResult> tokens;
  private final List<Edit> found = new ArrayList<>();

  private Repairs(String source) {
    this.source = source;
    this.code = Program.withoutComments(source);
    this.tokens = Program.TOKEN.matcher(code).results().toList();
  }

  /** Takes the offset of the compiler's first error, and whether that is one of syntax. */
  public static List<Edit> of(String source, int offset, boolean ofSyntax) {
    Repairs repairs = new Repairs(source);
    int at = (int) repairs.tokens.stream().filter(token -> token.end() <= offset).count();
    if (!repairs.tokens.isEmpty()) {
      at = Math.min(at, repairs.tokens.size() - 1);
      if (ofSyntax) {
        repairs.punctuate(at);
      } else {
        repairs.reword(at);
      }
    }
    return repairs.found.stream().distinct().toList();
  }

  /** Returns the edit that puts the file in its package. */
  public static List<Edit> packaged(String source, String name) {
    Repairs repairs = new Repairs(source);
    Matcher declared = Pattern.compile("\\A\\s*package [^;]*;|\\A").matcher(repairs.code);
    if (declared.find()) {
      repairs.change(0, declared.end(), "package " + name + ";" + Edit.BREAK);
    }
    return repairs.found;
  }

  private void punctuate(int at) {
    int line = lineOf(tokens.get(at).start());
    for (int k = Math.min(at + 1, tokens.size() - 1);
        k >= 0 && (k >= at - 1 || lineOf(tokens.get(k).start()) == line);
        k--) {
      MatchResult token = tokens.get(k);
      for (String mark : k >= at - 1 ? MARKS : List.of("(", ")")) {
        change(token.end(), token.end(), mark);
      }
      if (!token.group().matches("\\w+")) {
        change(token.start(), token.end(), "");
        MISTAKEN
            .getOrDefault(token.group(), List.of())
            .forEach(other -> change(token.start(), token.end(), other));
      }
    }
    // A brace is missed, or found to be one too many, only far below.
    List<MatchResult> lines =
        Pattern.compile("(?m)^([ \t]*)\\S.*?(?= *$)").matcher(source).results().toList();
    for (int k = 0; k + 1 < lines.size() && lineOf(lines.get(k).start()) <= line; k++) {
      MatchResult here = lines.get(k);
      String text = code.substring(here.start(), here.end()).stripTrailing();
      int step = lines.get(k + 1).group(1).length() - here.group(1).length();
      int end = here.start() + text.length();
      if (text.matches(".*[;}]") && step < 0) {
        change(end, end, Edit.BREAK + "}");
      } else if (text.endsWith(")") && step > 0) {
        change(end, end, " {");
      }
      if (text.strip().equals("}")) {
        change(end - 1, end, "");
      }
    }
    // Indentation only suggests. The same braces are tried in any layout.
    for (MatchResult token : tokens.subList(0, at + 1)) {
      switch (token.group()) {
        case "}" -> {
          change(token.start(), token.end(), "");
          change(token.end(), token.end(), Edit.BREAK + "}");
        }
        case ";" -> change(token.end(), token.end(), Edit.BREAK + "}");
        default -> {}
      }
    }
  }

  private void reword(int at) {

    int named = tokens.get(at).group().equals(".") ? at + 1 : at;
    MatchResult name = tokens.get(named);
    LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
    tokens.stream()
        .map(MatchResult::group)
        .distinct()
        .filter(other -> other.matches("[A-Za-z]\\w*") && !other.equals(name.group()))
        .sorted(Comparator.comparing(other -> distance.apply(other, name.group())))
        .limit(NAMES_TRIED)
        .forEach(other -> change(name.start(), name.end(), other));
    BEFORE_A_NAME.forEach(prefix -> change(name.start(), name.start(), prefix));
    int top = code.indexOf(';') + 1;
    HOMES.forEach(home -> change(top, top, Edit.BREAK + "import " + home + name.group() + ";"));
    change(name.end(), name.end(), "()");
    change(name.end(), name.end(), " = 0");
    if (code.startsWith("()", name.end())) {
      change(name.end(), name.end() + 2, "");
      change(name.start(), name.end() + 2, "length");
    }
    int line = lineOf(name.start());
    for (int k = 0; k < tokens.size(); k++) {
      MatchResult token = tokens.get(k);
      boolean declaresIt = k + 1 < tokens.size() && tokens.get(k + 1).group().equals(name.group());
      if (lineOf(token.start()) == line || declaresIt) {
        MISTAKEN
            .getOrDefault(token.group(), List.of())
            .forEach(other -> change(token.start(), token.end(), other));
      }
      if (declaresIt && token.group().matches("double|int")) {
        change(token.start(), tokens.get(k + 1).start(), "");
        change(tokens.get(k + 1).end(), tokens.get(k + 1).end(), " = 0");
      }
    }
  }

  private void change(int start, int end, String text) {
    int from = code.lastIndexOf('\n', start - 1) + 1;
    String before = code.substring(Math.max(from, start - 20), start).strip();
    String old = code.substring(start, end).strip();
    String words =
        old.isEmpty()
            ? "Add `" + text.strip() + "`"
            : text.isEmpty()
                ? "Take out `" + old + "`"
                : "Write `" + text + "` in place of `" + old + "`";
    found.add(
        new Edit(
            Kind.SYNTAX,
            1,
            lineOf(start),
            words + (before.isEmpty() ? " at the start." : " after `" + before + "`."),
            List.of(new Edit.Splice(start, end, text)),
            null));
  }

  private int lineOf(int offset) {
    return 1 + (int) source.chars().limit(offset).filter(c -> c == '\n').count();
  }
}
