package descent.course;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the course has to say about an exercise. */
public final class Teaching {
  private static final Pattern LESSON = Pattern.compile("(?s)/\\*\n(.*?) \\*/");

  private Teaching() {}

  /** Returns the comment above the stub's class, as plain text. */
  public static String lesson(Exercise exercise) {
    Matcher comment = LESSON.matcher(Course.stub(exercise));
    return comment.find() ? comment.group(1).replaceAll("(?m)^ \\* ?", "").strip() : "";
  }

  /** Returns the lines of the lesson's rule: its paragraphs that are indented by four spaces. */
  public static List<String> rule(Exercise exercise) {
    return Pattern.compile("\n\n")
        .splitAsStream(lesson(exercise))
        .filter(paragraph -> paragraph.startsWith("    "))
        .flatMap(String::lines)
        .map(line -> line.substring(4))
        .toList();
  }

  /** Returns the hints, from a nudge to nearly the code. */
  public static List<String> hints(Exercise exercise) {
    JsonObject all = JsonParser.parseString(Bundle.text("course/hints.json")).getAsJsonObject();
    return all.getAsJsonArray(exercise.id()).asList().stream()
        .map(JsonElement::getAsString)
        .toList();
  }
}
