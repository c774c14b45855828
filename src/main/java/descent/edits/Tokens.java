package descent.edits;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The words and marks of a file that has no syntax tree, and the edits that are proposed to it. */
final class Tokens {
  final String source;
  final String code;
  final List<MatchResult> all;
  final List<Edit> edits = new ArrayList<>();

  Tokens(String source) {
    this.source = source;
    this.code = Program.withoutComments(source);
    this.all = Program.TOKEN.matcher(code).results().toList();
  }

  /** Returns nothing at all beyond either end. */
  String text(int index) {
    return index < 0 || index >= all.size() ? "" : all.get(index).group();
  }

  String text(int first, int last) {
    return code.substring(all.get(first).start(), all.get(last).end());
  }

  boolean isName(int index) {
    return text(index).matches("[\\p{L}_][\\p{L}\\w]*");
  }

  /**
   * Goes forwards or, with a step of -1, backwards, over whatever is in brackets. Returns the last
   * token before one of the stops, or before the bracket that encloses them all.
   */
  int reach(int from, int step, String stops) {
    int depth = 0;
    for (int k = from; k >= 0 && k < all.size(); k += step) {
      String text = text(k);
      depth += "([".contains(text) ? step : ")]".contains(text) ? -step : 0;
      if (depth < 0 || (depth == 0 && text.matches(stops))) {
        return k - step;
      }
    }
    return from;
  }

  /** Returns the first token of the statement, even if its brackets do not match. */
  int statementAt(int index) {
    int first = Math.max(0, index);
    while (first > 0 && !text(first - 1).matches("[;{}]")) {
      first--;
    }
    return first;
  }

  int lineOf(int offset) {
    return 1 + (int) source.chars().limit(offset).filter(c -> c == '\n').count();
  }

  void change(int start, int end, String text) {
    int from = code.lastIndexOf('\n', start - 1) + 1;
    // It begins with a whole word.
    String before = code.substring(from, start).strip().replaceFirst("^.* (?=.{12,}$)", "");
    String old = code.substring(start, end).strip();
    String words =
        old.isEmpty()
            ? "Add `" + text.strip() + "`"
            : text.isEmpty()
                ? "Take out `" + old + "`"
                : "Write `" + text.strip() + "` in place of `" + old + "`";
    add(
        start,
        words + (before.isEmpty() ? " at the start." : " after `" + before + "`."),
        List.of(new Edit.Splice(start, end, text)));
  }

  void change(int first, int last, Function<String, String> rewriting) {
    change(all.get(first).start(), all.get(last).end(), rewriting.apply(text(first, last)));
  }

  /** A slip that comes of not knowing something is made wherever it can be, and is still one. */
  void changeEverywhere(int offset, String pattern, String replacement, String words) {
    List<Edit.Splice> splices =
        Pattern.compile(pattern)
            .matcher(code)
            .results()
            .map(found -> new Edit.Splice(found.start(), found.end(), replacement))
            .toList();
    if (!splices.isEmpty()) {
      add(offset, words, splices);
    }
  }

  void add(int offset, String words, List<Edit.Splice> splices) {
    edits.add(
        new Edit(Kind.SYNTAX, 1, lineOf(offset), words.replaceAll("\\s+", " "), splices, null));
  }
}
