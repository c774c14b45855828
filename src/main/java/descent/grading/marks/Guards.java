package descent.grading.marks;

import com.sun.source.tree.AssertTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LineMap;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import descent.runner.compile.ParsedFile;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.analysis.ICounter;

/** The argument guards in a student's file. Our checks pass no bad argument, so none is reached. */
final class Guards extends TreeScanner<Void, Void> {
  private final ParsedFile file;

  /** For each line of a guard, the line on which that guard begins. */
  private final Map<Integer, Integer> starts = new HashMap<>();

  private Guards(ParsedFile file) {
    this.file = file;
  }

  /** Returns the coverage without what only the guards of this source have left unreached. */
  static Collection<IClassCoverage> forgive(Collection<IClassCoverage> classes, String source) {
    if (classes.stream().allMatch(Guards::isWhole)) {
      return classes;
    }
    Guards guards = new Guards(ParsedFile.of(source).orElseThrow());
    guards.scan(guards.file.unit(), null);
    return classes.stream().map(guards::forgive).toList();
  }

  private static boolean isWhole(IClassCoverage type) {
    return type.getLineCounter().getMissedCount() + type.getBranchCounter().getMissedCount() == 0;
  }

  @Override
  public Void visitMethod(MethodTree method, Void unused) {
    if (method.getBody() != null) {
      // Further down, an early return is part of the method's work.
      method.getBody().getStatements().stream()
          .takeWhile(
              first ->
                  first instanceof IfTree check
                      && (is(check, Tree.Kind.RETURN) || is(check, Tree.Kind.THROW)))
          .forEach(first -> note(first, ((IfTree) first).getThenStatement()));
    }
    return super.visitMethod(method, null);
  }

  @Override
  public Void visitIf(IfTree check, Void unused) {
    if (is(check, Tree.Kind.THROW)) {
      note(check, check.getThenStatement());
    }
    return super.visitIf(check, null);
  }

  @Override
  public Void visitAssert(AssertTree check, Void unused) {
    note(check, check);
    return super.visitAssert(check, null);
  }

  private static boolean is(IfTree check, Tree.Kind only) {
    Tree then = check.getThenStatement();
    if (then instanceof BlockTree block && block.getStatements().size() == 1) {
      then = block.getStatements().get(0);
    }
    return then.getKind() == only;
  }

  private void note(Tree from, Tree to) {
    LineMap lines = file.unit().getLineMap();
    int start = (int) lines.getLineNumber(file.start(from));
    for (int line = start; line <= lines.getLineNumber(file.end(to)); line++) {
      starts.put(line, start);
    }
  }

  private IClassCoverage forgive(IClassCoverage type) {
    // A guard that was never come to is in code that did not run.
    return JacocoInternals.withoutMisses(
        type,
        line ->
            starts.containsKey(line)
                && type.getLine(starts.get(line)).getStatus() != ICounter.NOT_COVERED);
  }
}
