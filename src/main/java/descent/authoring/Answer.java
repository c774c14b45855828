package descent.authoring;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.diagnosis.readings.Readings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One catalogued answer to one exercise, wrong or right. docs/authoring.md gives the format.
 *
 * @param says what a student who gives this wrong answer is told, or null
 * @param lacks whether it is without what the exercise teaches
 * @param like the id of the mistake that this one behaves like, or null
 */
public record Answer(
    Exercise exercise, String id, String source, String says, boolean lacks, String like) {

  public static final String MISTAKES = "mistakes.yaml";
  public static final String RIGHT = "right.yaml";

  private static final String TODO = "throw new UnsupportedOperationException(\"TODO\");";

  /** Makes an answer that is in no catalogue. */
  public Answer(Exercise exercise, String id, String source) {
    this(exercise, id, source, null, false, null);
  }

  /** Reads the catalogue in an exercise's folder, if it exists. */
  public static List<Answer> read(Path file, SourceTree solutions) {
    String id = file.getParent().getFileName().toString();
    List<Answer> answers = new ArrayList<>();
    for (YamlNode entry : entriesOf(file)) {
      if (entry.find("shared").isPresent()) {
        entry.allowing("shared", "lacks");
        List<YamlNode> offered =
            sharedWith(file).stream().flatMap(other -> entriesOf(other).stream()).toList();
        for (YamlNode use : entry.all("shared")) {
          String[] nameAndWord = use.text().split("=", 2);
          YamlNode shared =
              offered.stream()
                  .filter(each -> each.get("id").text().equals(nameAndWord[0]))
                  .findFirst()
                  .orElseThrow(
                      () ->
                          use.error(
                              "no %s in the chapter's or the course's folder has the id '%s'."
                                  .formatted(file.getFileName(), nameAndWord[0])));
          String target = nameAndWord.length == 1 ? id : id + "=" + nameAndWord[1];
          answers.add(build(shared, target, lacks(entry, nameAndWord[0]), solutions));
        }
      } else {
        // Released courses may name the exercise, and the word for $, with `in`.
        List<String> targets = entry.all("in").stream().map(YamlNode::text).toList();
        for (String target : targets.isEmpty() ? List.of(id) : targets) {
          answers.add(build(entry, target, false, solutions));
        }
      }
    }
    return answers;
  }

  /** Returns the catalogues that one may take entries from: its chapter's, then its course's. */
  static List<Path> sharedWith(Path file) {
    Path chapter = file.toAbsolutePath().getParent().getParent();
    return List.of(chapter.resolve(file.getFileName()), chapter.resolveSibling(file.getFileName()));
  }

  private static List<YamlNode> entriesOf(Path file) {
    return Files.exists(file) ? YamlNode.read(file).list() : List.of();
  }

  private static boolean lacks(YamlNode entry, String name) {
    return entry.all("lacks").stream()
        .map(YamlNode::text)
        .anyMatch(word -> word.equals("true") || word.equals(name));
  }

  /** Returns one exercise's mistakes as the readings take them, each with its explanation. */
  public static List<Readings.Specimen> specimens(List<Answer> mistakes) {
    List<Readings.Specimen> specimens = new ArrayList<>();
    for (Answer mistake : mistakes) {
      Answer model =
          mistakes.stream()
              .filter(other -> other.id.equals(mistake.like))
              .findFirst()
              .orElse(mistake);
      // An optimizer's steps are all that is read of it, and its model has the same.
      if (model.equals(mistake) || mistake.exercise.optimizer() == null) {
        String says =
            Objects.requireNonNullElse(model.says, "This is the mistake '" + model.id + "'.");
        specimens.add(new Readings.Specimen(model.toString(), says, model.lacks, mistake.source));
      }
    }
    return specimens;
  }

  public String diagnosisId() {
    return exercise.id() + "/" + (like == null ? id : like);
  }

  @Override
  public String toString() {
    return exercise.id() + "/" + id;
  }

  /** Returns the stub or the solution, whichever an entry changes. */
  private static String startOf(YamlNode entry, Exercise origin, SourceTree solutions) {
    String solution = solutions.read(origin).orElseThrow();
    Optional<String> released = withCounterInAnArray(entry, origin, solution);
    return entry.find("bodies").isPresent()
        ? released.map(Stubs::derive).orElse(origin.stub())
        : released.orElse(solution);
  }

  /** A released course's entry may say t[j], as the class made from a rule once did. */
  private static Optional<String> withCounterInAnArray(
      YamlNode entry, Exercise origin, String solution) {
    List<String> code = new ArrayList<>();
    entry.all("bodies").forEach(body -> code.add(body.anyText()));
    entry
        .find("edit")
        .ifPresent(
            edit -> edit.entries().forEach((from, to) -> code.add(from + " " + to.anyText())));
    return Optional.ofNullable(origin.optimizer())
        .filter(any -> origin.ownChecks() != null)
        .map(facts -> new RuleJava(origin.chapter(), origin.className(), facts.rule()))
        .filter(java -> java.indexesTheCounter(String.join(" ", code)))
        .filter(java -> !java.indexesTheCounter(solution))
        .map(java -> java.withCounterInAnArray().solution());
  }

  private static Answer build(YamlNode entry, String target, boolean lacks, SourceTree solutions) {
    entry.allowing("id", "in", "from", "source", "bodies", "edit", "says", "lacks", "like");
    String[] idAndWord = target.split("=", 2);
    UnaryOperator<String> fill = text -> text.replace("$", idAndWord[idAndWord.length - 1]);
    Exercise exercise = Course.find(idAndWord[0]);
    Exercise origin =
        entry.find("from").map(from -> Course.find(fill.apply(from.text()))).orElse(exercise);
    String source =
        Exercise.onOneLine(
                entry
                    .find("source")
                    .map(YamlNode::text)
                    .orElseGet(() -> startOf(entry, origin, solutions)))
            .replace("package " + origin.packageName(), "package " + exercise.packageName())
            .replaceAll("\\b" + origin.className() + "\\b", exercise.className());
    for (YamlNode body : entry.all("bodies")) {
      source =
          source.replaceFirst(
              Pattern.quote(TODO), Matcher.quoteReplacement(fill.apply(body.anyText())));
    }
    for (YamlNode edit : entry.find("edit").map(YamlNode::entries).orElse(Map.of()).values()) {
      String from = fill.apply(edit.name());
      if (!source.contains(from)) {
        throw edit.error("the code of " + exercise.id() + " has no '" + from + "' to edit.");
      }
      source = source.replace(from, fill.apply(edit.anyText()));
    }
    return new Answer(
        exercise,
        entry.get("id").text(),
        source,
        entry.find("says").map(says -> fill.apply(says.text())).orElse(null),
        lacks || lacks(entry, exercise.id()),
        entry.find("like").map(YamlNode::text).orElse(null));
  }
}
