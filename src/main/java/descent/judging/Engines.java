package descent.judging;

import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import net.jqwik.api.lifecycle.LifecycleHook;
import net.jqwik.engine.JqwikTestEngine;
import net.jqwik.engine.execution.lifecycle.RegisteredLifecycleHooks;
import net.jqwik.engine.hooks.lifecycle.BeforeTryMembersHook;
import net.jqwik.engine.support.GenericsSupport;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs a class of tests: its JUnit examples first, then its jqwik properties. */
public final class Engines {
  static {
    List<LifecycleHook> hooks = (List<LifecycleHook>) RegisteredLifecycleHooks.getRegisteredHooks();
    hooks.replaceAll(hook -> hook instanceof BeforeTryMembersHook ? new FieldResetter() : hook);
  }

  private final Launcher launcher =
      LauncherFactory.create(
          LauncherConfig.builder()
              .enableTestEngineAutoRegistration(false)
              .enableLauncherSessionListenerAutoRegistration(false)
              .enableLauncherDiscoveryListenerAutoRegistration(false)
              .enablePostDiscoveryFilterAutoRegistration(false)
              .enableTestExecutionListenerAutoRegistration(false)
              .addTestEngines(new JupiterTestEngine(), new JqwikTestEngine())
              .build());

  public void run(Class<?> tests, Map<String, String> settings, TestExecutionListener listener) {
    launcher.execute(
        LauncherDiscoveryRequestBuilder.request()
            .selectors(DiscoverySelectors.selectClass(tests))
            .configurationParameters(settings)
            // A plain JUnit class gets its failures explained too.
            .configurationParameter("junit.jupiter.extensions.autodetection.enabled", "true")
            .build(),
        listener);
    forgetTestClasses();
  }

  /** jqwik would hold on to every class that it has seen, and each run loads its own. */
  private static void forgetTestClasses() {
    try {
      Field cache = GenericsSupport.class.getDeclaredField("contextsCache");
      cache.setAccessible(true);
      ((Map<?, ?>) cache.get(null)).clear();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("jqwik has changed", e);
    }
  }
}
