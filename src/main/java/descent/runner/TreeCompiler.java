package descent.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import descent.course.BadInput;
import descent.course.Course;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.apache.commons.lang3.StringUtils;

/** Compiles exercise files in memory. It is quicker the second time, so keep one. */
public final class TreeCompiler {
  private static final int ERRORS_SHOWN = 2;

  private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager files;

  public TreeCompiler() {
    if (javac == null) {
      throw new BadInput("This Java has no compiler. Install a JDK, version 17 or newer.");
    }
    files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8);
  }

  /** Takes source text by file, and returns class files by class name. */
  public Map<String, byte[]> compile(Map<String, String> sources) throws CompileError {
    Map<String, byte[]> classes = new TreeMap<>();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<Source> units =
        sources.entrySet().stream().map(e -> new Source(e.getKey(), e.getValue())).toList();
    // Release 17 on every JDK, so that what passes here also compiles for the instructor.
    List<String> options =
        List.of("--release", "17", "-proc:none", "-g", "-Xlint:none", "-XDstringConcat=inline");
    StringWriter complaints = new StringWriter();
    if (!javac.getTask(complaints, new Output(classes), diagnostics, options, null, units).call()) {
      throw new CompileError(describe(diagnostics.getDiagnostics()));
    }
    for (String file : sources.keySet()) {
      String name = file.replace(".java", "").replace('/', '.');
      if (!classes.containsKey(name)) {
        int dot = name.lastIndexOf('.');
        throw new CompileError(
            "%s must have both of these:\n    package %s;\n    public final class %s"
                .formatted(file, name.substring(0, dot), name.substring(dot + 1)));
      }
    }
    return classes;
  }

  private static String describe(List<Diagnostic<? extends JavaFileObject>> diagnostics) {
    List<String> errors = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics) {
      if (diagnostic.getKind() == Diagnostic.Kind.ERROR
          && diagnostic.getSource() instanceof Source source) {
        errors.add(source.describe(diagnostic));
      }
    }
    if (errors.isEmpty()) {
      return "The compiler gave up. Split any very long or deeply nested expression.";
    }
    String shown = String.join("\n", errors.subList(0, Math.min(ERRORS_SHOWN, errors.size())));
    return errors.size() > ERRORS_SHOWN
        ? shown + "\n… and " + (errors.size() - ERRORS_SHOWN) + " more."
        : shown;
  }

  private static final class Source extends SimpleJavaFileObject {
    private final String file;
    private final String text;

    Source(String file, String text) {
      super(URI.create("source:///" + file), Kind.SOURCE);
      this.file = file;
      this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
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

    String describe(Diagnostic<?> error) {
      long line = Math.max(1, error.getLineNumber());
      String message = error.getMessage(Locale.ROOT).replaceAll("\\R *location: .*", "");

      String described =
          "%s:%d: %s\n%s"
              .formatted(
                  file.substring(file.lastIndexOf('/') + 1),
                  line,
                  message,
                  pointAt(error.getPosition()));
      boolean usesAnother =
          Course.exercises().stream()
              .filter(other -> !other.file().equals(file))
              .anyMatch(
                  other ->
                      message.matches("(?s).*symbol: +\\w+ " + other.className() + "\\b.*")
                          || message.contains(other.packageName() + " does not exist"));
      return usesAnother
          ? described + "\nEach exercise is compiled on its own: copy the lines that you need."
          : described;
    }
  }

  /** Collects the classes, and hides any tree that happens to be on the class path. */
  private final class Output extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final Map<String, byte[]> classes;

    Output(Map<String, byte[]> classes) {
      super(files);
      this.classes = classes;
    }

    @Override
    public Iterable<JavaFileObject> list(
        Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
        throws IOException {
      return TreeLoader.isTreePackage(packageName)
          ? List.of()
          : super.list(location, packageName, Set.of(JavaFileObject.Kind.CLASS), recurse);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
      return new SimpleJavaFileObject(URI.create("class:///compiled"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() {
              classes.put(className, toByteArray());
            }
          };
        }
      };
    }
  }
}
