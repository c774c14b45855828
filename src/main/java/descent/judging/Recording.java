package descent.judging;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * The inputs that jqwik gave to a class's properties, in a run that passed. They follow from the
 * seed alone, so the next answer can be given them without the work of drawing them again.
 */
public final class Recording {
  /** Inputs from here hand out only copies, so one answer cannot spoil them for the next. */
  private static final String SAFE_TO_SHARE = "descent.checks.support";

  /** The calls of one check. It goes by name, as each run loads the checks anew. */
  public record Calls(String owner, String name, List<Class<?>> types, List<Object[]> inputs) {
    public Method methodIn(Class<?> checks) throws ReflectiveOperationException {
      Class<?> declaring = checks.getClassLoader().loadClass(owner);
      Method method = declaring.getDeclaredMethod(name, types.toArray(Class<?>[]::new));
      method.setAccessible(true);
      return method;
    }
  }

  private final List<Calls> properties = new ArrayList<>();
  private Method current;
  private boolean replayable = true;

  void add(Method property, List<Object> input, boolean satisfied) {
    replayable &=
        satisfied
            && property.getReturnType() == void.class
            && input.stream().allMatch(Recording::isSafeToShare);
    if (!replayable) {
      return;
    }
    if (!property.equals(current)) {
      current = property;
      String owner = property.getDeclaringClass().getName();
      List<Class<?>> types = List.of(property.getParameterTypes());
      properties.add(new Calls(owner, property.getName(), types, new ArrayList<>()));
    }
    properties.get(properties.size() - 1).inputs().add(input.toArray());
  }

  public List<Calls> properties() {
    return properties;
  }

  /** Lets go of the run's classes, and says whether the recording is of any use. */
  boolean finish() {
    current = null;
    return replayable;
  }

  /**
   * Makes the same calls in the same order, and says whether all passed. It stops at the first
   * failure, which is for jqwik to shrink and report.
   */
  public boolean passes(Class<?> checks, Consumer<String> begun, Runnable passed) {
    try {
      for (Calls property : properties) {
        begun.accept(property.name());
        replay(property, checks);
        passed.run();
      }
      return true;
    } catch (OutOfMemoryError fatal) {
      throw fatal;
    } catch (Throwable thrown) {
      if (thrown.getCause() instanceof OutOfMemoryError fatal) {
        throw fatal;
      }
      return false;
    }
  }

  private static void replay(Calls property, Class<?> checks) throws ReflectiveOperationException {
    Method method = property.methodIn(checks);
    Object instance = ReflectionSupport.newInstance(checks);
    for (Object[] input : property.inputs()) {
      method.invoke(instance, input);
    }
  }

  private static boolean isSafeToShare(Object input) {
    return input instanceof Number
        || (input != null && input.getClass().getPackageName().equals(SAFE_TO_SHARE));
  }
}
