package descent.runner;

import net.jqwik.engine.JqwikTestEngine;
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
            // An instructor's plain JUnit class gets its failures explained too.
            .configurationParameter("junit.jupiter.extensions.autodetection.enabled", "true")
            .build(),
        listener);
  }
}
