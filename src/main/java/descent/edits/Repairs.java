package descent.edits;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Edits to a file that does not compile. They go by its words, as it has no syntax tree. */
public final class Repairs {
  private static final List<String> MARKS = List.of(";", ")", "]", "}", "(", "{", ",", "*");

  private Repairs() {}

  /**
   * Takes the offset of the compiler's first error, whether that is one of syntax, and the names of
   * the libraries' methods.
   */
  public static List<Edit> of(String source, int offset, boolean ofSyntax, List<String> methods) {
    Tokens tokens = new Tokens(source);
    int before = (int) tokens.all.stream().filter(token -> token.end() <= offset).count();
    int at = Math.min(before, tokens.all.size() - 1);
    if (at >= 0 && ofSyntax) {
      punctuate(tokens, at);
      balance(tokens, at);
    } else if (at >= 0) {
      Rewording.propose(tokens, at, methods);
      Retyping.propose(tokens, at);
    }
    return tokens.edits.stream().distinct().toList();
  }

  /** Returns the edit that puts the file in its package. */
  public static List<Edit> packaged(String source, String name) {
    Tokens tokens = new Tokens(source);
    Matcher declared = Pattern.compile("\\A\\s*package [^;]*;|\\A").matcher(tokens.code);
    if (declared.find()) {
      tokens.change(0, declared.end(), "package " + name + ";" + Edit.BREAK);
    }
    return tokens.edits;
  }

  private static void punctuate(Tokens tokens, int at) {
    int first = tokens.statementAt(at - 1);
    for (int k = Math.min(at + 1, tokens.all.size() - 1); k >= first; k--) {
      MatchResult token = tokens.all.get(k);
      for (String mark : k >= at - 1 ? MARKS : List.of("(", ")", "]")) {
        tokens.change(token.end(), token.end(), mark);
      }
      if (!token.group().matches("\\w+")) {
        tokens.change(token.start(), token.end(), "");
        Rewording.mistaken(tokens, k);
      }
    }
    Retyping.powers(tokens, at);
  }

  /** A brace is missed, or found to be one too many, only far below. */
  private static void balance(Tokens tokens, int at) {
    for (int k = at; k >= 0; k--) {
      MatchResult token = tokens.all.get(k);
      if (token.group().matches("[;}]")) {
        tokens.change(token.end(), token.end(), Edit.BREAK + "}");
      }
      if (token.group().equals("}")) {
        tokens.change(token.start(), token.end(), "");
      } else if (token.group().equals(")") && tokens.isName(k + 1)) {
        tokens.change(token.end(), token.end(), " {");
      }
    }
  }
}
