package descent.course;

import descent.core.Optimizer;
import descent.io.BadInput;
import descent.rules.Rule;
import descent.rules.Setting;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * An optimizer's part of its descriptor.
 *
 * @param rate the usual learning rate
 * @param settings the constructor's arguments after the dimension
 * @param lines the rule, as it was typed
 */
public record OptimizerFacts(double rate, List<Setting> settings, String lines) {
  private static final Map<OptimizerFacts, Rule> PARSED = new ConcurrentHashMap<>();

  public Rule rule() {
    return PARSED.computeIfAbsent(this, facts -> Rule.parse(lines, settings));
  }

  /**
   * Makes an instance of a class that implements the rule. What its constructor throws is thrown.
   */
  public static Optimizer construct(Class<?> type, int dimension, double... settings) {
    Class<?>[] types = new Class<?>[settings.length + 1];
    Arrays.setAll(types, i -> i == 0 ? int.class : double.class);
    Object[] arguments = new Object[types.length];
    Arrays.setAll(arguments, i -> i == 0 ? (Object) dimension : (Object) settings[i - 1]);
    try {
      // A rule with no settings and no state may do without the dimension.
      boolean bare =
          settings.length == 0
              && Arrays.stream(type.getConstructors()).anyMatch(c -> c.getParameterCount() == 0);
      return (Optimizer)
          (bare
              ? type.getConstructor().newInstance()
              : type.getConstructor(types).newInstance(arguments));
    } catch (InvocationTargetException e) {
      throw ExceptionUtils.asRuntimeException(e.getCause());
    } catch (ReflectiveOperationException | ClassCastException e) {
      throw new BadInput(
          type.getSimpleName()
              + ".java no longer has the stub's class and constructor. Put them back.");
    }
  }
}
