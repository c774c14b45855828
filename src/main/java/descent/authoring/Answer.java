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

  /** Reads a catalogue, if it exists. An entry with no {@code in} is for its folder's exercise. */
  public static List<Answer> read(Path file, SourceTree solutions) {
    List<Answer> answers = new ArrayList<>();
    for (YamlNode entry : Files.exists(file) ? YamlNode.read(file).list() : List.<YamlNode>of()) {
      entry.allowing("id", "in", "from", "source", "bodies", "edit", "says", "lacks", "like");
      List<String> targets = entry.all("in").stream().map(YamlNode::text).toList();
      for (String target :
          targets.isEmpty() ? List.of(file.getParent().getFileName().toString()) : targets) {
        answers.add(build(entry, target, solutions));
      }
    }
    return answers;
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

  private static Answer build(YamlNode entry, String target, SourceTree solutions) {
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
                    .orElseGet(
                        () ->
                            entry.find("bodies").isPresent()
                                ? origin.stub()
                                : solutions.read(origin).orElseThrow()))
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
        entry.all("lacks").stream()
            .map(YamlNode::text)
            .anyMatch(word -> word.equals("true") || word.equals(exercise.id())),
        entry.find("like").map(YamlNode::text).orElse(null));
  }
}
