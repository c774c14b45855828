package descent.grading.marks;

import java.util.Collection;
import java.util.function.IntPredicate;
import org.jacoco.core.analysis.IBundleCoverage;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.ILine;
import org.jacoco.core.analysis.IMethodCoverage;
import org.jacoco.core.analysis.ISourceFileCoverage;
import org.jacoco.core.internal.analysis.BundleCoverageImpl;
import org.jacoco.core.internal.analysis.ClassCoverageImpl;
import org.jacoco.core.internal.analysis.CounterImpl;
import org.jacoco.core.internal.analysis.MethodCoverageImpl;

/** All that reaches past JaCoCo's API. After an upgrade, its test says what differs. */
final class JacocoInternals {
  private JacocoInternals() {}

  /** Unlike a {@code CoverageBuilder}, this takes two classes of the same name. */
  static IBundleCoverage bundle(
      String title, Collection<IClassCoverage> classes, Collection<ISourceFileCoverage> files) {
    return new BundleCoverageImpl(title, classes, files);
  }

  /** Returns a copy in which these lines have missed nothing. */
  static IClassCoverage withoutMisses(IClassCoverage type, IntPredicate forgiven) {
    ClassCoverageImpl kept = new ClassCoverageImpl(type.getName(), type.getId(), false);
    kept.setSourceFileName(type.getSourceFileName());
    kept.setSignature(type.getSignature());
    kept.setSuperName(type.getSuperName());
    kept.setInterfaces(type.getInterfaceNames());
    for (IMethodCoverage method : type.getMethods()) {
      MethodCoverageImpl copy =
          new MethodCoverageImpl(method.getName(), method.getDesc(), method.getSignature());
      for (int n = method.getFirstLine(); n <= method.getLastLine(); n++) {
        ILine line = method.getLine(n);
        if (forgiven.test(n)) {
          copy.increment(
              reached(line.getInstructionCounter()), reached(line.getBranchCounter()), n);
        } else {
          copy.increment(line.getInstructionCounter(), line.getBranchCounter(), n);
        }
      }
      copy.incrementMethodCounter();
      kept.addMethod(copy);
    }
    return kept;
  }

  private static ICounter reached(ICounter counter) {
    return CounterImpl.getInstance(0, counter.getCoveredCount());
  }
}
