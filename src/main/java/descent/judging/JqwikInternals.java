package descent.judging;

import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.lifecycle.LifecycleHook;
import net.jqwik.engine.JqwikTestEngine;
import net.jqwik.engine.execution.lifecycle.RegisteredLifecycleHooks;
import net.jqwik.engine.hooks.lifecycle.BeforeTryMembersHook;
import net.jqwik.engine.hooks.lifecycle.ContainerLifecycleMethodsHook;
import net.jqwik.engine.hooks.lifecycle.PropertyLifecycleMethodsHook;
import net.jqwik.engine.hooks.lifecycle.TryLifecycleMethodsHook;
import net.jqwik.engine.support.GenericsSupport;
import org.junit.platform.engine.TestEngine;

/** All that reaches past jqwik's API. After an upgrade, its test says what has moved. */
final class JqwikInternals {
  /** They search a class for {@code @BeforeTry} and the like, at every try. */
  static final Set<Class<?>> SEARCHING =
      Set.of(
          ContainerLifecycleMethodsHook.class,
          PropertyLifecycleMethodsHook.class,
          TryLifecycleMethodsHook.class,
          BeforeTryMembersHook.class);

  private JqwikInternals() {}

  static TestEngine newEngine() {
    return new JqwikTestEngine();
  }

  /** Returns the very list from which an engine takes its hooks. */
  static List<LifecycleHook> hooks() {
    return (List<LifecycleHook>) RegisteredLifecycleHooks.getRegisteredHooks();
  }

  /** Runs an engine with this hook in place of the searching ones. */
  static void withPlainHooks(LifecycleHook added, Runnable run) {
    List<LifecycleHook> hooks = hooks();
    List<LifecycleHook> all = List.copyOf(hooks);
    hooks.removeIf(hook -> SEARCHING.contains(hook.getClass()));
    hooks.add(added);
    try {
      run.run();
    } finally {
      hooks.clear();
      hooks.addAll(all);
    }
  }

  /** Returns the cache in which jqwik holds on to every class of tests that it has seen. */
  static Map<?, ?> seenClasses() {
    try {
      Field cache = GenericsSupport.class.getDeclaredField("contextsCache");
      cache.setAccessible(true);
      return (Map<?, ?>) cache.get(null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("jqwik no longer has GenericsSupport.contextsCache", e);
    }
  }
}
