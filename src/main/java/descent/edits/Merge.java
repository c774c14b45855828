package descent.edits;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.text.diff.CommandVisitor;
import org.apache.commons.text.diff.StringsComparator;

/** Makes the changes of two versions of a file at once. */
public final class Merge {
  private static final Pattern WORD = Pattern.compile("\\w+|\\S|\\s+");

  private Merge() {}

  /** Returns nothing if they change the same place. */
  public static Optional<String> of(String original, String one, String other) {
    List<Edit.Splice> splices = new ArrayList<>(changes(original, one));
    splices.addAll(changes(original, other));
    splices.sort(Comparator.comparing(Edit.Splice::start));
    boolean apart =
        IntStream.range(1, splices.size())
            .allMatch(
                k ->
                    splices.get(k - 1).end() <= splices.get(k).start()
                        && splices.get(k - 1).start() < splices.get(k).start());
    return Optional.of(new Edit(Kind.SYNTAX, 1, 1, "", splices, null))
        .filter(any -> apart)
        .map(edit -> edit.applyTo(original));
  }

  /** Compares word by word, with a character standing for each. */
  private static List<Edit.Splice> changes(String original, String version) {
    List<String> words = new ArrayList<>();
    Map<String, Integer> codes = new HashMap<>();
    List<String> coded = new ArrayList<>();
    for (String text : List.of(original, version)) {
      StringBuilder line = new StringBuilder();
      for (String word : WORD.matcher(text).results().map(MatchResult::group).toList()) {
        if (codes.putIfAbsent(word, words.size()) == null) {
          words.add(word);
        }
        line.append((char) codes.get(word).intValue());
      }
      coded.add(line.toString());
    }
    Hunks hunks = new Hunks(words);
    new StringsComparator(coded.get(0), coded.get(1)).getScript().visit(hunks);
    return hunks.splices;
  }

  private static final class Hunks implements CommandVisitor<Character> {
    private final List<String> words;
    private final List<Edit.Splice> splices = new ArrayList<>();
    private int offset;

    Hunks(List<String> words) {
      this.words = words;
    }

    @Override
    public void visitKeepCommand(Character word) {
      offset += words.get(word).length();
    }

    @Override
    public void visitDeleteCommand(Character word) {
      extend(words.get(word).length(), "");
    }

    @Override
    public void visitInsertCommand(Character word) {
      extend(0, words.get(word));
    }

    private void extend(int length, String text) {
      boolean goesOn = !splices.isEmpty() && splices.get(splices.size() - 1).end() == offset;
      Edit.Splice last =
          goesOn ? splices.remove(splices.size() - 1) : new Edit.Splice(offset, offset, "");
      offset += length;
      splices.add(new Edit.Splice(last.start(), offset, last.text() + text));
    }
  }
}
