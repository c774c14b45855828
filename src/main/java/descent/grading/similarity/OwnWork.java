package descent.grading.similarity;

import descent.course.Exercise;
import descent.io.Storage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Finds what an answer holds beyond what every student was given: stub, lesson and hints. */
final class OwnWork {
  /** Ten times the longest solution. The rest of a file is not compared. */
  static final int MOST_CHARACTERS = 40_000;

  private static final int FEWEST_LETTERS = 5;
  private static final Pattern TOKEN =
      Pattern.compile(
          "//[^\r\n]*|/\\*(?s:.*?)(?:\\*/|\\z)|\"(?:\\\\.|[^\"\\\\\r\n])*+\"|'\\\\?.'"
              + "|\\d[\\w.]*|[\\p{L}_$][\\p{L}\\p{M}\\p{N}_$]*|\\S");
  private static final Pattern NO_LETTER = Pattern.compile("[^\\p{L}\\p{N}]+");
  private static final Pattern WORD = Pattern.compile("\\p{L}{3,}");

  private final Set<Trait> given = new HashSet<>();
  private final String givenText;
  private final String title;
  private final int givenComments;

  OwnWork(Exercise exercise) {
    givenText = letters(exercise.stub() + exercise.lesson() + exercise.hints());
    title = letters(exercise.title());
    Map<Boolean, List<MatchResult>> stub = tokensByComment(exercise.stub());
    givenComments = stub.get(true).size();
    Cutter.in(stub.get(false)).forEach(passage -> given.add(passage.trait()));
  }

  /** Returns them in the file's order. */
  List<Passage> in(String source) {
    String text = StringUtils.left(source, MOST_CHARACTERS);
    Map<Boolean, List<MatchResult>> tokens = tokensByComment(text);
    List<Passage> passages = new ArrayList<>(Cutter.in(tokens.get(false)));
    passages.removeIf(passage -> given.contains(passage.trait()));
    // Anyone may quote the lesson, but two seldom quote it at the same places in the same code.
    int added = tokens.get(true).size() - givenComments;
    if (added > 0 && !passages.isEmpty()) {
      String digest = Storage.digest(StringUtils.deleteWhitespace(text));
      passages.add(new Passage(new Trait(Trait.Kind.WORDING, digest, added), 0, 0));
    }
    for (MatchResult token : tokens.get(true)) {
      if (isOwn(token.group())) {
        int words = (int) WORD.matcher(token.group()).results().count();
        Trait comment = new Trait(Trait.Kind.COMMENT, letters(token.group()), words);
        passages.add(new Passage(comment, token.start(), token.end()));
      }
    }
    passages.sort(Comparator.comparingInt(Passage::start));
    return passages;
  }

  private static Map<Boolean, List<MatchResult>> tokensByComment(String text) {
    return TOKEN
        .matcher(text)
        .results()
        .collect(
            Collectors.partitioningBy(
                token ->
                    text.startsWith("//", token.start()) || text.startsWith("/*", token.start())));
  }

  /** The lesson is known by its title, as an earlier release may have worded it otherwise. */
  private boolean isOwn(String comment) {
    String letters = letters(comment);
    boolean lesson = comment.contains("\n") && letters.startsWith(title);
    return letters.length() >= FEWEST_LETTERS && !lesson && !givenText.contains(letters);
  }

  private static String letters(String text) {
    return NO_LETTER.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
  }
}
