package descent.runner.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import descent.course.Bundle;
import descent.course.Course;
import descent.course.Exercise;
import java.net.URI;
import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.SimpleJavaFileObject;
import org.apache.commons.lang3.StringUtils;

/** One file's text for the compiler, and the classes or the errors that come of it. */
final class SourceFile extends SimpleJavaFileObject {
  /** The errors that a slip in a class's outline leads to. */
  private static final Pattern OF_SHAPE = Pattern.compile(".*(override|class\\.public\\.should).*");

  private static final Pattern UNKNOWN_CLASS =
      Pattern.compile("symbol: +(?:class|variable) ([A-Z]\\w*[a-z]\\w*)|package (\\S+) does not");

  private static final List<String> USUAL_PACKAGES =
      List.of(
          "descent.core",
          "org.junit.jupiter.api",
          "net.jqwik.api",
          "net.jqwik.api.constraints",
          "org.apache.commons.math3.linear");

  private final String file;
  private final String text;
  private final Map<String, byte[]> classes = new TreeMap<>();

  SourceFile(String file, String text) {
    super(
        URI.create(
            "source:///" + URLEncoder.encode(file, UTF_8).replace("%2F", "/").replace("+", "%20")),
        Kind.SOURCE);
    this.file = file;
    this.text = text;
  }

  static Map<String, byte[]> classesOf(List<SourceFile> files) {
    Map<String, byte[]> all = new TreeMap<>();
    files.forEach(each -> all.putAll(each.classes));
    return all;
  }

  String file() {
    return file;
  }

  Map<String, byte[]> classes() {
    return classes;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  /** A scratch file may call its class anything, as it may under the java command. */
  @Override
  public boolean isNameCompatible(String name, Kind kind) {
    return file.contains("/") ? super.isNameCompatible(name, kind) : !name.contains("-");
  }

  /** Returns the compiler's message, over the code with a caret. */
  String describe(Diagnostic<?> error) {
    return "%s:%d: %s\n%s"
        .formatted(
            file.substring(file.lastIndexOf('/') + 1),
            Math.max(1, error.getLineNumber()),
            error.getMessage(Locale.ROOT).replaceAll("\\R *location: .*", ""),
            pointAt(error.getPosition()));
  }

  /** Says in plain words what to do about an error, where that is known. */
  Optional<String> advice(Diagnostic<?> error) {
    Optional<Exercise> exercise =
        Course.exercises().stream().filter(e -> e.file().equals(file)).findFirst();
    if (OF_SHAPE.matcher(error.getCode()).matches()) {
      return exercise.flatMap(found -> Shape.slip(found, text));
    }
    Matcher unknown = UNKNOWN_CLASS.matcher(error.getMessage(Locale.ROOT));
    if (!unknown.find() || !file.contains("/")) {
      return Optional.empty();
    }
    String name = Objects.requireNonNullElse(unknown.group(1), unknown.group(2));
    if (Course.exercises().stream()
        .anyMatch(e -> e.className().equals(name) || e.packageName().equals(name))) {
      return Optional.of("Each exercise is compiled on its own: copy the lines that you need.");
    }
    Optional<String> lostImport =
        exercise.stream()
            .flatMap(found -> found.stub().lines())
            .filter(line -> line.startsWith("import ") && line.endsWith("." + name + ";"))
            .findFirst();
    return Optional.of(
        lostImport
            .map(line -> "Put this back above the class:\n    " + line)
            .or(() -> importOf(name).map(line -> "Add this above the class:\n    " + line))
            .orElse(
                "If "
                    + name
                    + " is in another file of yours, move it into this one: each exercise is"
                    + " compiled on its own. Otherwise check its spelling and its import."));
  }

  private static Optional<String> importOf(String name) {
    return USUAL_PACKAGES.stream()
        .map(place -> place + "." + name)
        .filter(type -> Bundle.class.getResource("/" + type.replace('.', '/') + ".class") != null)
        .findFirst()
        .map(type -> "import " + type + ";");
  }

  /** Returns the code around a position, over a caret. */
  private String pointAt(long position) {
    int at = (int) Math.max(0, Math.min(position, text.length()));
    String before = text.substring(text.lastIndexOf('\n', at - 1) + 1, at).stripLeading();
    String after = text.substring(at).lines().findFirst().orElse("");
    before = before.length() > 50 ? "…" + before.substring(before.length() - 49) : before;
    String code = StringUtils.abbreviate((before + after).replace('\t', ' '), "…", 76);
    return "    " + code + "\n    " + " ".repeat(before.length()) + "^";
  }
}
