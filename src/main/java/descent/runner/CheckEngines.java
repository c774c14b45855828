package descent.runner;

import java.lang.reflect.Field;
import java.util.Map;
import net.jqwik.engine.JqwikTestEngine;
import net.jqwik.engine.support.GenericsSupport;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs a class of checks: its JUnit examples first, then its jqwik properties. */
final class CheckEngines {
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

  void run(Class<?> checks, long seed, TestExecutionListener listener) {
    System.setProperty("descent.seed", Long.toString(seed));
    launcher.execute(
        LauncherDiscoveryRequestBuilder.request()
            .selectors(DiscoverySelectors.selectClass(checks))
            .configurationParameter(
                "junit.jupiter.testmethod.order.default", SourceOrder.class.getName())
            .build(),
        listener);
    forgetClasses();
  }

  /** jqwik keeps every class of checks that it has seen, and with it that run's class loader. */
  private static void forgetClasses() {
    try {
      Field cache = GenericsSupport.class.getDeclaredField("contextsCache");
      cache.setAccessible(true);
      ((Map<?, ?>) cache.get(null)).clear();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("jqwik's cache has moved", e);
    }
  }
}
