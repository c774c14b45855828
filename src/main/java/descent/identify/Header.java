package descent.identify;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * What a log's columns hold, by the names that people give them. A column that is absent is −1.
 *
 * @param pairs one, or one for each parameter of a wide table
 * @param names the columns that together name a row's parameter
 */
record Header(
    List<String> cells, List<Pair> pairs, List<Integer> names, int step, int rate, int momentum) {
  /** In order of preference, as the last few more often head a column of names. */
  private static final List<String> THETA =
      words("theta θ value val weight weights w data before x p params param parameter");

  private static final List<String> GRADIENT = words("gradient gradients grad grads g");
  private static final List<String> NAME =
      words("parameter param name parameter_name param_name param_id layer tensor group");
  private static final List<String> POSITION = words("index idx element entry");
  private static final Pattern WORD = Pattern.compile("\\p{L}+|\\d+");

  /** The columns of one θ and of its gradient. */
  record Pair(int theta, int gradient) {}

  static Optional<Header> of(List<String> row) {
    // NumPy writes its header as a comment.
    List<String> cells =
        row.stream().filter(cell -> !cell.equals("#")).map(Header::uncommented).toList();
    List<String> plain =
        cells.stream().map(cell -> cell.toLowerCase(Locale.ROOT).replace(' ', '_')).toList();
    List<Pair> pairs = pairs(plain.stream().map(Header::wordsIn).toList());
    if (pairs.isEmpty()) {
      return Optional.empty();
    }
    List<Integer> names =
        IntStream.range(0, cells.size())
            // An index in the first column numbers the rows.
            .filter(k -> NAME.contains(plain.get(k)) || (k > 0 && POSITION.contains(plain.get(k))))
            .filter(k -> pairs.stream().noneMatch(pair -> pair.theta == k))
            .boxed()
            .toList();
    return Optional.of(
        new Header(
            cells,
            pairs,
            names,
            find(plain, "step global_step iteration iter"),
            find(plain, "rate lr learning_rate η eta"),
            find(plain, "momentum beta1 beta_1 β₁")));
  }

  private static String uncommented(String cell) {
    return StringUtils.stripStart(cell, "# ");
  }

  /** A θ and a gradient belong together if their names are the same but for those words. */
  private static List<Pair> pairs(List<List<String>> columns) {
    Map<List<String>, Integer> thetas = new HashMap<>();
    for (int k = 0; k < columns.size(); k++) {
      List<String> words = columns.get(k);
      if (!words.isEmpty() && Collections.disjoint(words, GRADIENT)) {
        thetas.merge(
            rest(words), k, BinaryOperator.minBy(Comparator.comparing(i -> rank(columns.get(i)))));
      }
    }
    List<Pair> pairs = new ArrayList<>();
    for (int k = 0; k < columns.size(); k++) {
      Integer theta = thetas.get(rest(columns.get(k)));
      if (theta != null && !Collections.disjoint(columns.get(k), GRADIENT)) {
        if (columns.get(k).size() == 1) {
          return List.of(new Pair(theta, k));
        }
        pairs.add(new Pair(theta, k));
      }
    }
    return pairs;
  }

  private static int rank(List<String> words) {
    return words.stream().mapToInt(THETA::indexOf).filter(k -> k >= 0).min().orElse(THETA.size());
  }

  private static List<String> rest(List<String> words) {
    return words.stream().filter(w -> !THETA.contains(w) && !GRADIENT.contains(w)).toList();
  }

  private static List<String> wordsIn(String cell) {
    return WORD.matcher(cell).results().map(MatchResult::group).toList();
  }

  private static int find(List<String> cells, String names) {
    return words(names).stream()
        .mapToInt(cells::indexOf)
        .filter(k -> k >= 0)
        .findFirst()
        .orElse(-1);
  }

  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }
}
