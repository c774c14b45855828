package descent.judging;

import java.util.Collection;
import java.util.Set;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;

/** A test, one case of a parameterized test or a factory, or a class. It is the same in any run. */
record TestId(UniqueId id, String method) {
  private static final Set<String> CASES =
      Set.of("test-template-invocation", "dynamic-test", "dynamic-container");

  static TestId of(TestIdentifier test) {
    return new TestId(
        test.getUniqueIdObject(),
        test.getSource().orElse(null) instanceof MethodSource source
            ? source.getMethodName()
            : test.getDisplayName());
  }

  /** Returns the test that this is a case of, or else itself. */
  TestId whole() {
    return isCase() ? new TestId(id.removeLastSegment(), method).whole() : this;
  }

  boolean isAmong(Collection<TestId> tests) {
    return tests.stream().anyMatch(test -> id.hasPrefix(test.id));
  }

  String name() {
    return isCase() ? method + " " + id.getLastSegment().getValue() : method;
  }

  private boolean isCase() {
    return CASES.contains(id.getLastSegment().getType());
  }
}
