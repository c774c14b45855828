package descent.judging;

import java.util.List;
import net.jqwik.api.lifecycle.BeforeTry;
import net.jqwik.api.lifecycle.TryExecutionResult;
import net.jqwik.api.lifecycle.TryExecutor;
import net.jqwik.api.lifecycle.TryLifecycleContext;
import net.jqwik.engine.hooks.lifecycle.BeforeTryMembersHook;
import net.jqwik.engine.support.JqwikReflectionSupport;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;

/**
 * jqwik searches a class for {@code @BeforeTry} fields before every try, which costs about as much
 * as the try. This searches once, and leaves the rest to jqwik if there are any.
 */
final class FieldResetter extends BeforeTryMembersHook {
  private static final ClassValue<Boolean> HAS_FIELDS =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> tests) {
          return !JqwikReflectionSupport.findFieldsPotentiallyOuter(
                  tests,
                  field -> AnnotationSupport.isAnnotated(field, BeforeTry.class),
                  HierarchyTraversalMode.TOP_DOWN)
              .isEmpty();
        }
      };

  @Override
  public TryExecutionResult aroundTry(
      TryLifecycleContext context, TryExecutor attempt, List<Object> input) {
    return HAS_FIELDS.get(context.containerClass())
        ? super.aroundTry(context, attempt, input)
        : attempt.execute(input);
  }
}
