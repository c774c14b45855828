package descent.answers;

import descent.Trees;
import descent.authoring.RuleJava;
import descent.course.Course;
import descent.course.Exercise;
import descent.io.Storage;
import descent.rules.Operator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.yaml.snakeyaml.Yaml;

/**
 * Makes wrong answers by changing one or two lines of right ones, with no regard to the catalogue.
 */
final class Mutants {
  /** An answer, and the lines at which it was made wrong. A slip may have no line. */
  record Mutant(Exercise exercise, String source, Set<Integer> lines, int slips) {
    @Override
    public String toString() {
      List<String> all = source.lines().toList();
      return exercise
          + lines.stream()
              .sorted()
              .map(line -> "\n  " + line + ": " + all.get(line - 1).strip())
              .collect(Collectors.joining());
    }
  }

  private static final String TERM = "[a-zA-Z]\\w*(?:\\[\\w+])?(?![\\w(.\\[])";
  private static final String[][] CHANGES = {
    {" \\+ ", " - "},
    {" - ", " + "},
    {" \\* ", " / "},
    {" / ", " * "},
    {" \\* ", " + "},
    {"\\+= ", "= "},
    {"-= ", "+= "},
    {"Math\\.(sqrt|abs|signum)", ""},
    {"\\(1 - (\\w+)\\)", "$1"},
    {" [-+*/] " + TERM, ""},
    {"(?<=[ (])" + TERM + " \\* ", ""},
    {"(?<=[ (])[12](\\.0)?(?=[ );])", "3"},
    {"(?<=[*/] )(" + TERM + ")", "Math.sqrt($1)"},
    {"(?<=[*/] )(" + TERM + ")", "(1 - $1)"},
    {"(?<=[-+*/] )(" + TERM + ")", "(2 * $1)"},
    {" < ", " <= "},
    {" > ", " < "},
    {" == ", " != "}
  };

  private Mutants() {}

  /** Returns every way of writing the exercise rightly that is at hand, with a statement a line. */
  static List<String> styles(Exercise exercise) {
    List<String> styles = new ArrayList<>(List.of(Trees.solution(exercise.id())));
    Catalogue.rightOnes().stream()
        .filter(answer -> answer.exercise().equals(exercise))
        .forEach(answer -> styles.add(inLines(answer.source())));
    if (exercise.optimizer() != null
        && exercise.optimizer().rule().parts().noneMatch(part -> part.is(Operator.GRADIENT))) {
      String generated =
          new RuleJava(exercise.chapter(), exercise.className(), exercise.optimizer().rule())
              .solution();
      styles.add(generated.replace("(int dimension)", "()"));
    }
    return styles;
  }

  /** Returns nothing if the draw found too few lines to change. The result may not compile. */
  static Optional<Mutant> draw(Exercise exercise, String style, int slips, Random random) {
    List<String> lines = new ArrayList<>(style.lines().toList());
    int first =
        IntStream.range(0, lines.size())
            .filter(
                i ->
                    lines
                        .get(i)
                        .matches("\\s*(@Override )?public (static )?[\\w\\[\\]]+ \\w+\\(.*"))
            .findFirst()
            .orElseThrow();
    List<String> names =
        Pattern.compile("double (\\w+)[ ,;)]")
            .matcher(style)
            .results()
            .map(found -> found.group(1))
            // In the generated style, one is only another name for the other.
            .filter(name -> !(style.contains("double eta") && name.matches("eta|learningRate")))
            .distinct()
            .toList();
    Set<Integer> changed = new TreeSet<>();
    for (int attempt = 0; attempt < 300 && changed.size() < slips; attempt++) {
      int index = random.nextInt(first + 1, lines.size());
      String code = lines.get(index).replaceAll("//.*", "");
      boolean header =
          code.matches("\\s*(/?\\*|public|private).*")
              || (exercise.optimizer() != null && code.contains("for ("));
      String mutated = header ? code : change(code, names, random);
      if (!mutated.equals(code) && changed.add(index + 1)) {
        lines.set(index, mutated);
      }
    }
    return changed.size() < slips
        ? Optional.empty()
        : Optional.of(new Mutant(exercise, String.join("\n", lines), changed, slips));
  }

  /** Returns the answers that were written with no sight of the catalogue. */
  static List<Mutant> written() {
    List<Mutant> answers = new ArrayList<>();
    List<Map<String, Object>> entries =
        new Yaml().load(Storage.read(Path.of("src/test/resources/unseen-answers.yaml")));
    for (Map<String, Object> entry : entries) {
      Exercise exercise = Course.find((String) entry.get("in"));
      String source =
          StringUtils.substringBeforeLast(exercise.stub(), "}")
              + entry.getOrDefault("members", "")
              + "}\n";
      for (Object body : (List<?>) entry.get("bodies")) {
        source =
            source.replaceFirst(
                "throw new Unsupported.*", Matcher.quoteReplacement(body.toString()));
      }
      List<String> lines = source.lines().toList();
      Set<Integer> marked =
          IntStream.rangeClosed(1, lines.size())
              .filter(n -> lines.get(n - 1).matches(".*// (SLIP|OR).*"))
              .boxed()
              .collect(Collectors.toSet());
      answers.add(new Mutant(exercise, source, marked, ((List<?>) entry.get("what")).size()));
    }
    return answers;
  }

  private static String change(String code, List<String> names, Random random) {
    int kind = random.nextInt(CHANGES.length + 4);
    String[] change =
        kind < CHANGES.length || names.isEmpty()
            ? CHANGES[kind % CHANGES.length]
            : new String[] {"(?<=[-+*/(,] ?)\\b" + TERM, names.get(random.nextInt(names.size()))};
    List<MatchResult> places = Pattern.compile(change[0]).matcher(code).results().toList();
    if (places.isEmpty()) {
      return code;
    }
    MatchResult place = places.get(random.nextInt(places.size()));
    String instead = change[1].contains("$1") ? change[1].replace("$1", place.group(1)) : change[1];
    return code.substring(0, place.start()) + instead + code.substring(place.end());
  }

  private static String inLines(String source) {
    return source
        .replaceAll("(for \\([^;{]*);([^;{]*);", "$1\0$2\0")
        .replaceAll("([;{}]) ", "$1\n")
        .replace('\0', ';');
  }
}
