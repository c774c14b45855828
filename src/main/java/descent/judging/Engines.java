package descent.judging;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.lifecycle.AroundTryHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.TryExecutionResult;
import net.jqwik.api.lifecycle.TryExecutor;
import net.jqwik.api.lifecycle.TryLifecycleContext;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs a class of tests: its JUnit examples first, then its jqwik properties. */
public final class Engines {
  private final Launcher both = launcherOf(new JupiterTestEngine(), JqwikInternals.newEngine());

  /** An engine of its own, as one keeps every hook that it has once been given. */
  private final Launcher plain = launcherOf(JqwikInternals.newEngine());

  private final Recorder recorder = new Recorder();

  public void run(Class<?> tests, Map<String, String> settings, TestExecutionListener listener) {
    both.execute(
        requestFor(tests)
            .configurationParameters(settings)
            // A plain JUnit class gets its failures explained too.
            .configurationParameter("junit.jupiter.extensions.autodetection.enabled", "true")
            .build(),
        listener);
    forgetTestClasses();
  }

  /**
   * Runs only the properties, of a class that has no {@code @BeforeTry} or the like. jqwik would
   * search it for those at every try, which costs about as much as the try. Returns the tries, if
   * they can be made again.
   */
  public Optional<Recording> runPlainProperties(Class<?> tests, TestExecutionListener listener) {
    recorder.recording = new Recording();
    JqwikInternals.withPlainHooks(
        recorder, () -> plain.execute(requestFor(tests).build(), listener));
    forgetTestClasses();
    return recorder.recording.finish() ? Optional.of(recorder.recording) : Optional.empty();
  }

  /** Returns the inputs that such a class's properties would get, without running them. */
  public Optional<Recording> drawInputs(Class<?> tests) {
    recorder.dry = true;
    try {
      return runPlainProperties(tests, new TestExecutionListener() {});
    } finally {
      recorder.dry = false;
    }
  }

  private static final class Recorder implements AroundTryHook {
    private Recording recording;
    private boolean dry;

    @Override
    public PropagationMode propagateTo() {
      return PropagationMode.ALL_DESCENDANTS;
    }

    @Override
    public TryExecutionResult aroundTry(
        TryLifecycleContext context, TryExecutor attempt, List<Object> input) {
      TryExecutionResult result = dry ? TryExecutionResult.satisfied() : attempt.execute(input);
      recording.add(context.targetMethod(), input, result.isSatisfied());
      return result;
    }
  }

  private static LauncherDiscoveryRequestBuilder requestFor(Class<?> tests) {
    return LauncherDiscoveryRequestBuilder.request()
        .selectors(DiscoverySelectors.selectClass(tests));
  }

  private static Launcher launcherOf(TestEngine... engines) {
    return LauncherFactory.create(
        LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .enableLauncherSessionListenerAutoRegistration(false)
            .enableLauncherDiscoveryListenerAutoRegistration(false)
            .enablePostDiscoveryFilterAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .addTestEngines(engines)
            .build());
  }

  /** jqwik would hold on to every class that it has seen, and each run loads its own. */
  private static void forgetTestClasses() {
    JqwikInternals.seenClasses().clear();
  }
}
