package descent.runner.compile;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** A source file's syntax, with the place of each piece in its text. */
public record ParsedFile(CompilationUnitTree unit, SourcePositions positions) {
  /** Returns nothing for a file with a syntax error. */
  public static Optional<ParsedFile> of(String source) {
    DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
    JavacTask task =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(
                    null, null, errors, null, null, List.of(new SourceFile("Any.java", source)));
    try {
      CompilationUnitTree unit = task.parse().iterator().next();
      return errors.getDiagnostics().stream().anyMatch(e -> e.getKind() == Diagnostic.Kind.ERROR)
          ? Optional.empty()
          : Optional.of(new ParsedFile(unit, Trees.instance(task).getSourcePositions()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public int start(Tree piece) {
    return (int) positions.getStartPosition(unit, piece);
  }

  public int end(Tree piece) {
    return (int) positions.getEndPosition(unit, piece);
  }
}
