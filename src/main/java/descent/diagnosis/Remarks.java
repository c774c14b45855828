package descent.diagnosis;

import descent.course.Exercise;
import java.util.Optional;

/**
 * Looks into a right answer, for a way of working that its lesson warns against. No failure points
 * to that, so nothing general can find it. An exercise may have one in its home: RssRemarks.
 */
public interface Remarks {
  /** The exercise's class is traced, so that its operations can be counted. */
  Optional<String> on(Code code);

  static Optional<String> of(Exercise exercise, Code code) {
    String name = exercise.checksClass().replaceFirst("Test$", "Remarks");
    try {
      // Tracing is not worth its while where there is nothing to look for.
      code.plain().loadClass(name);
      return ((Remarks) code.traced().loadClass(name).getConstructor().newInstance()).on(code);
    } catch (ReflectiveOperationException | RuntimeException | AssertionError | LinkageError e) {
      return Optional.empty();
    }
  }
}
