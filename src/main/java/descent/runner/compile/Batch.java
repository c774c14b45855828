package descent.runner.compile;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreeScanner;
import java.net.URI;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * A submission's files, compiled together: most of a compilation is reading the JDK, which is then
 * done once. It hands out only those classes that compiling their files alone would give too.
 */
public final class Batch {
  public static final Batch EMPTY = new Batch(Map.of(), List.of(), Map.of());

  private final Map<String, String> sources;
  private final List<SourceFile> files;
  private final Map<URI, Set<String>> namesUsed;

  private Batch(
      Map<String, String> sources, List<SourceFile> files, Map<URI, Set<String>> namesUsed) {
    this.sources = sources;
    this.files = files;
    this.namesUsed = namesUsed;
  }

  /** Is empty if any file has an error, which is for that file's own compilation to report. */
  public static Batch of(Map<String, String> sources, TreeCompiler compiler) {
    NameCollector names = new NameCollector();
    try {
      return new Batch(sources, compiler.compile(sources, names), names.byFile);
    } catch (CompileError e) {
      return EMPTY;
    }
  }

  /** Returns nothing if the files are not in the batch, or might lean on another that is. */
  public Optional<Map<String, byte[]>> classesOf(Map<String, String> wanted) {
    if (!sources.entrySet().containsAll(wanted.entrySet())) {
      return Optional.empty();
    }
    List<SourceFile> own = files.stream().filter(file -> wanted.containsKey(file.file())).toList();
    Map<String, byte[]> classes = SourceFile.classesOf(own);
    Set<String> foreign = new HashSet<>();
    for (String name : SourceFile.classesOf(files).keySet()) {
      if (!classes.containsKey(name)) {
        foreign.add(StringUtils.substringAfterLast(name, '.'));
        foreign.add(ClassUtils.getPackageName(name));
      }
    }
    classes.keySet().forEach(name -> foreign.remove(ClassUtils.getPackageName(name)));
    return own.stream().allMatch(file -> Collections.disjoint(foreign, namesUsed.get(file.toUri())))
        ? Optional.of(classes)
        : Optional.empty();
  }

  /** Notes every name in each file as it is parsed, and {@code descent.losses} and the like. */
  private static final class NameCollector extends TreeScanner<Void, Set<String>>
      implements TaskListener {
    private final Map<URI, Set<String>> byFile = new HashMap<>();

    @Override
    public void finished(TaskEvent event) {
      if (event.getKind() == TaskEvent.Kind.PARSE) {
        Set<String> names = new HashSet<>();
        scan(event.getCompilationUnit(), names);
        byFile.put(event.getSourceFile().toUri(), names);
      }
    }

    @Override
    public Void visitIdentifier(IdentifierTree name, Set<String> names) {
      names.add(name.getName().toString());
      return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree name, Set<String> names) {
      names.add(name.getIdentifier().toString());
      if (name.getExpression() instanceof IdentifierTree first) {
        names.add(first.getName() + "." + name.getIdentifier());
      }
      return super.visitMemberSelect(name, names);
    }
  }
}
