package descent.runner;

import descent.course.Course;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.MethodOrdererContext;

/** Runs the most basic example first, so that a runaway is caught on the simplest input. */
public final class SourceOrder implements MethodOrderer {
  @Override
  public void orderMethods(MethodOrdererContext context) {
    List<String> order =
        Course.exercises().stream()
            .filter(exercise -> exercise.checksClass().equals(context.getTestClass().getName()))
            .flatMap(exercise -> CheckList.of(exercise).stream())
            .toList();
    context
        .getMethodDescriptors()
        .sort(Comparator.comparing(m -> order.indexOf(CheckList.nameOf(m.getMethod().getName()))));
  }
}
