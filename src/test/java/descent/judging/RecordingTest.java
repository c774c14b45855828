package descent.judging;

import static org.assertj.core.api.Assertions.assertThat;

import descent.checks.support.Bowl;
import descent.checks.support.Checks;
import descent.checks.support.Fit;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Valley;
import descent.core.Dataset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.launcher.TestExecutionListener;

class RecordingTest {
  private static final List<String> CALLS = new ArrayList<>();

  /** Notes what it is given, and then overwrites every array that it can reach. */
  static class Vandal extends Checks {
    private int tries;

    @Property(tries = 30)
    void of_rows(@ForAll Fit fit, @ForAll Bowl bowl, @ForAll @Rate double rate) {
      CALLS.add(++tries + " " + fit + bowl + Arrays.toString(bowl.minimum()) + rate);
      overwrite(fit.theta(), bowl.start(), bowl.minimum());
      for (Dataset data : List.of(fit.data(), bowl.data())) {
        overwrite(data.x());
        overwrite(data.y());
      }
    }

    @Property(tries = 20)
    void of_slopes(@ForAll Gradients gradients, @ForAll Valley valley) {
      CALLS.add(++tries + " " + gradients + valley);
      overwrite(gradients.script());
      overwrite(gradients.objective(1).gradient(new double[gradients.dimension()]));
      overwrite(valley.gradient(new double[valley.dimension()]));
    }

    private static void overwrite(double[]... arrays) {
      Arrays.stream(arrays).forEach(array -> Arrays.fill(array, 99));
    }
  }

  static class TakesAnArray {
    @Property(tries = 5)
    void sorts(@ForAll int[] numbers) {
      Arrays.sort(numbers);
    }
  }

  static class AnswersWithABoolean {
    @Property(tries = 5)
    boolean holds(@ForAll int number) {
      return number % 2 < 2;
    }
  }

  static class Assumes {
    @Property(tries = 50)
    void when_positive(@ForAll int number) {
      Assume.that(number > 0);
    }
  }

  private static Optional<Recording> recordingOf(Class<?> checks) {
    return new Engines().runPlainProperties(checks, new TestExecutionListener() {});
  }

  @Test
  void a_replay_makes_the_calls_that_jqwik_made() {
    Recording recording = recordingOf(Vandal.class).orElseThrow();
    List<String> byJqwik = List.copyOf(CALLS);
    CALLS.clear();
    assertThat(recording.passes(Vandal.class, name -> {}, () -> {})).isTrue();
    assertThat(CALLS).hasSize(50).isEqualTo(byJqwik);
  }

  @ParameterizedTest
  @ValueSource(classes = {TakesAnArray.class, AnswersWithABoolean.class, Assumes.class})
  void what_a_plain_call_cannot_repeat_is_left_to_jqwik(Class<?> checks) {
    assertThat(recordingOf(checks)).isEmpty();
  }
}
