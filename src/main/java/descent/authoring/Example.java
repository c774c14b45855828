package descent.authoring;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheFactory;
import descent.course.Exercise;
import descent.io.BadInput;
import descent.io.Inputs;
import descent.io.Output;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.CaseUtils;

/** A working exercise for an instructor to start from. */
public final class Example {
  private Example() {}

  /** Returns the files that it wrote. */
  public static List<Path> write(Path course, String chapter, String id, boolean rule)
      throws IOException {
    Descriptor.requireNames("", chapter, id);
    String className = CaseUtils.toCamelCase(id, true, '-', '_');
    Optional<String> clash = OwnCourse.clash(chapter, id, className);
    if (clash.isPresent()) {
      throw new BadInput(StringUtils.capitalize(clash.get()));
    }
    Path folder = course.resolve(chapter).resolve(id);
    if (Files.exists(folder.resolve(Descriptor.FILE))) {
      throw new BadInput(folder + " already holds an exercise. Choose another id.");
    }
    Map<String, String> templates =
        new TreeMap<>(Map.of(Descriptor.FILE, rule ? "rule.yaml" : "loss.yaml"));
    if (!rule) {
      templates.put(className + ".java", "Loss.txt");
      templates.put(className + "Test.java", "LossTest.txt");
      templates.put(Answer.MISTAKES, Answer.MISTAKES);
    }
    try (Output out = Output.among(folder, Inputs.NONE, (name, file) -> false)) {
      MustacheFactory factory = new DefaultMustacheFactory("templates/new");
      for (Map.Entry<String, String> file : templates.entrySet()) {
        StringWriter text = new StringWriter();
        factory
            .compile(file.getValue())
            .execute(text, Map.of("package", Exercise.packageOf(chapter), "name", className));
        out.write(file.getKey(), text.toString());
      }
      out.commit();
    }
    return templates.keySet().stream().map(folder::resolve).toList();
  }
}
