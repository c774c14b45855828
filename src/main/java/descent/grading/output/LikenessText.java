package descent.grading.output;

import static descent.io.Phrases.counted;

import descent.grading.similarity.Likeness;
import descent.grading.similarity.Likeness.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.apache.commons.lang3.StringUtils;

/** Says what two sets of files were seen to share, and nothing of how that came about. */
final class LikenessText {
  private static final String SOLUTION = "published solution";

  private LikenessText() {}

  static String other(Likeness likeness) {
    return likeness.other().orElse(SOLUTION);
  }

  static String exercises(Likeness likeness) {
    return String.join(" ", likeness.matches().stream().map(Match::exercise).toList());
  }

  static String of(Likeness likeness) {
    List<Match> code = likeness.matches().stream().filter(each -> each.statements() > 0).toList();
    List<String> sentences = new ArrayList<>();
    if (!code.isEmpty()) {
      sentences.add("In " + counted(code.size(), "file") + ", " + statements(code));
      int unique = sum(code, Match::unique);
      if (unique > 0) {
        sentences.add("No other student wrote " + unique + " of them.");
      }
    }
    sentences.addAll(comments(sum(likeness.matches(), Match::comments)));
    int verbatim = sum(likeness.matches(), match -> match.wordForWord() ? 1 : 0);
    if (verbatim > 0) {
      sentences.add(
          "In " + counted(verbatim, "file") + ", every word is the same, in the comments too.");
    }
    List<Likeness.Slip> slips =
        likeness.matches().stream().flatMap(match -> match.slips().stream()).toList();
    if (!slips.isEmpty()) {
      long unique = slips.stream().filter(slip -> slip.others() == 0).count();
      sentences.add(
          "They share "
              + counted(slips.size(), "slip")
              + (unique == 0 ? "." : ", and no other student made " + unique + " of those."));
    }
    return String.join(" ", sentences);
  }

  static String of(Match match) {
    List<String> sentences = new ArrayList<>();
    if (match.statements() > 0) {
      sentences.add(statements(List.of(match)));
      sentences.add(StringUtils.capitalize(others(match.othersWithAll())) + " wrote all of those.");
    }
    sentences.addAll(comments(match.comments()));
    if (match.wordForWord()) {
      sentences.add("Every word is the same, in the comments too.");
    }
    match.slips().forEach(slip -> sentences.add(sameSlip(slip) + ": “" + slip.words() + "”"));
    return String.join(" ", sentences);
  }

  private static String statements(List<Match> matches) {
    int same = sum(matches, Match::statements);
    return "%d of the shorter side's %s %s the same but for names and layout."
        .formatted(
            same, counted(sum(matches, Match::outOf), "statement"), same == 1 ? "is" : "are");
  }

  private static List<String> comments(int same) {
    return same == 0
        ? List.of()
        : List.of(counted(same, "comment") + (same == 1 ? " is" : " are") + " the same.");
  }

  private static String sameSlip(Likeness.Slip slip) {
    return "Both, and " + others(slip.others()) + ", made the same slip";
  }

  private static String others(int students) {
    return students == 0 ? "no other student" : counted(students, "other student");
  }

  private static int sum(List<Match> matches, ToIntFunction<Match> part) {
    return matches.stream().mapToInt(part).sum();
  }
}
