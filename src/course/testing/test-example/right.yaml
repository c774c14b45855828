# Model-written from the lesson alone, without sight of the solution.
- id: from-the-lesson
  source: |
    package descent.testing;
    import descent.core.Objective;
    import descent.core.Optimizer;
    import descent.subjects.Given;
    import static org.junit.jupiter.api.Assertions.assertAll;
    import static org.junit.jupiter.api.Assertions.assertTrue;
    import static org.junit.jupiter.api.Assertions.assertEquals;
    import org.junit.jupiter.api.Test;
    public final class ExampleSuite {
        private static final Objective BOWL =
          new Objective() {
            @Override
            public double value(double[] theta) {
              return theta[0] * theta[0];
            }
            @Override
            public double[] gradient(double[] theta) {
              return new double[] {2 * theta[0]};
            }
          };
      @Test
      void takes_the_steps_that_were_worked_by_hand() {
        Optimizer optimizer = Given.momentum(1, 0.9);
        double[] theta = {1};
        optimizer.step(theta, BOWL, 0.1);
        assertEquals(0.8, theta[0], 1e-12);
        optimizer.step(theta, BOWL, 0.1);
        assertEquals(0.46, theta[0], 1e-12);
        optimizer.step(theta, BOWL, 0.1);
        assertEquals(0.062, theta[0], 1e-12);
      }
      @Test
      void another_gamma() {
        var optimizer = Given.momentum(1, 0.5);
        double[] theta = {1};
        optimizer.step(theta, BOWL, 0.1);
        optimizer.step(theta, BOWL, 0.2);
        System.out.printf("theta = %.3f%n", theta[0]);
        assertAll(() -> assertTrue(Math.abs(theta[0] - 0.38) < 1e-12, "got " + theta[0]));
      }
    }
