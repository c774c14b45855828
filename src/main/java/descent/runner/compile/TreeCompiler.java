package descent.runner.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskListener;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles exercise files in memory. It is quicker the second time, so keep one. */
public final class TreeCompiler {
  public static final String GAVE_UP =
      "The compiler gave up. Split any very long or deeply nested expression.";

  private static final int ERRORS_SHOWN = 2;
  private static final Pattern BEYOND_THE_BASE =
      Pattern.compile(
          "\\\\u|\\b(java\\s*\\.(?!(lang|util|math|text|io)\\.(function\\.|stream\\.|[A-Z*]))|(javax|jdk|sun|w3c|xml|ietf|netscape)\\s*\\.)");

  private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
  private final Libraries libraries;

  public TreeCompiler() {
    libraries = new Libraries(javac.getStandardFileManager(null, Locale.ROOT, UTF_8));
  }

  /** Takes source text by file, and returns class files by class name. */
  public Map<String, byte[]> compile(Map<String, String> sources) throws CompileError {
    return SourceFile.classesOf(compile(sources, new TaskListener() {}));
  }

  /** One file's syntax, and the task that knows its types. */
  public record Analysis(JavacTask task, CompilationUnitTree unit) {}

  /** Takes sources that compile, and the file among them that is wanted. */
  public Analysis analyse(Map<String, String> sources, String file) {
    List<SourceFile> units = unitsOf(sources);
    JavacTask task = task(sources, units, new DiagnosticCollector<>());
    try {
      List<CompilationUnitTree> trees = new ArrayList<>();
      task.parse().forEach(trees::add);
      task.analyze();
      return new Analysis(
          task, trees.get(units.stream().map(SourceFile::file).toList().indexOf(file)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<SourceFile> unitsOf(Map<String, String> sources) {
    return sources.entrySet().stream().map(e -> new SourceFile(e.getKey(), e.getValue())).toList();
  }

  private JavacTask task(
      Map<String, String> sources,
      List<SourceFile> units,
      DiagnosticCollector<JavaFileObject> diagnostics) {
    // Reading all of the JDK's modules is most of a compilation, and few files import from them.
    boolean baseOnly = sources.values().stream().noneMatch(BEYOND_THE_BASE.asPredicate());
    List<String> options =
        new ArrayList<>(
            List.of("-proc:none", "-g", "-parameters", "-Xlint:none", "-XDstringConcat=inline"));
    // Release 17 on every JDK, so that what passes here also compiles for the instructor. JDK 17
    // need not be told, and the flag would make it open its archive of old releases on every save.
    if (Runtime.version().feature() > 17) {
      options.addAll(List.of("--release", "17"));
    }
    return (JavacTask)
        javac.getTask(
            new StringWriter(), new Collector(baseOnly), diagnostics, options, null, units);
  }

  /** Returns the files, each with the classes that came from it. */
  List<SourceFile> compile(Map<String, String> sources, TaskListener listener) throws CompileError {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<SourceFile> units = unitsOf(sources);
    JavacTask task = task(sources, units, diagnostics);
    task.addTaskListener(listener);
    if (!task.call()) {
      throw new CompileError(
          describe(diagnostics.getDiagnostics()),
          diagnostics.getDiagnostics().stream()
              .filter(each -> each.getKind() == Diagnostic.Kind.ERROR && each.getPosition() >= 0)
              .map(each -> (int) each.getPosition())
              .toList());
    }
    for (SourceFile unit : units) {
      String file = unit.file();
      String name = file.replace(".java", "").replace('/', '.');
      int dot = name.lastIndexOf('.');
      if (!unit.classes().containsKey(name) && dot > 0) {
        throw CompileError.withoutClass(file, name.substring(0, dot), name.substring(dot + 1));
      }
    }
    return units;
  }

  private static String describe(List<Diagnostic<? extends JavaFileObject>> diagnostics) {
    List<String> errors = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics) {
      if (diagnostic.getKind() == Diagnostic.Kind.ERROR
          && diagnostic.getSource() instanceof SourceFile source) {
        Optional<String> advice = errors.isEmpty() ? source.advice(diagnostic) : Optional.empty();
        if (advice.isPresent()) {
          // The later errors mostly follow from this one.
          return source.describe(diagnostic) + "\n\n" + advice.get();
        }
        errors.add(source.describe(diagnostic));
      }
    }
    if (errors.isEmpty()) {
      return GAVE_UP;
    }
    String shown = String.join("\n", errors.subList(0, Math.min(ERRORS_SHOWN, errors.size())));
    return errors.size() > ERRORS_SHOWN
        ? shown + "\n… and " + (errors.size() - ERRORS_SHOWN) + " more."
        : shown;
  }

  /** Collects the classes of one compilation. */
  private final class Collector extends ForwardingJavaFileManager<Libraries> {
    private final boolean baseOnly;

    Collector(boolean baseOnly) {
      super(libraries);
      this.baseOnly = baseOnly;
    }

    @Override
    public Iterable<Set<Location>> listLocationsForModules(Location location) throws IOException {
      return baseOnly && location == StandardLocation.SYSTEM_MODULES
          ? List.of(Set.of(getLocationForModule(location, "java.base")))
          : super.listLocationsForModules(location);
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
              ((SourceFile) sibling).classes().put(className, toByteArray());
            }
          };
        }
      };
    }
  }
}
