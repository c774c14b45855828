# Model-written from the lesson alone, without sight of the solution.
- id: from-the-lesson
  source: |
    package descent.testing;
    import static org.assertj.core.api.Assertions.assertThat;
    import static org.assertj.core.api.Assertions.within;
    import descent.core.Schedule;
    import descent.subjects.Given;
    import org.junit.jupiter.api.DisplayName;
    import java.util.stream.Stream;
    import org.junit.jupiter.params.provider.Arguments;
    import org.junit.jupiter.params.provider.MethodSource;
    import org.junit.jupiter.params.ParameterizedTest;
    public final class BranchesSuite {
      static Stream<Arguments> cases() {
        return Stream.of(
            Arguments.of("equal is not better", 1, new double[] {5, 5, 5, 5, 5}, new double[] {1, 1, 0.5, 0.5, 0.25}),
            Arguments.of("a new best resets", 1, new double[] {5, 6, 4, 6, 6}, new double[] {1, 1, 1, 1, 0.5}),
            Arguments.of("best, not previous", 1, new double[] {5, 7, 6}, new double[] {1, 1, 0.5}),
            Arguments.of("floor", 0, new double[] {5, 6, 6, 6, 6}, new double[] {1, 0.5, 0.25, 0.2, 0.2}));
      }
      @ParameterizedTest(name = "{0}")
      @MethodSource("cases")
      @DisplayName("the rate is cut when patience runs out")
      void rates(String name, int patience, double[] losses, double[] expected) {
        Schedule s = Given.plateau(1, 0.5, patience, 0.2);
          for (int i = 0; i < losses.length; i++) {
            assertThat(s.rate(i, losses[i])).as(String.format("%s, step %d", name, i)).isCloseTo(expected[i], within(1e-12));
          }
      }
    }
