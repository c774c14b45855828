package descent.checks.testing;

import descent.checks.support.SuiteChecks;
import descent.checks.support.Versions;
import descent.core.Schedule;
import descent.subjects.Plateau;

class BranchesSuiteTest extends SuiteChecks<BranchesSuiteTest.Maker> {
  interface Maker {
    Schedule make(double rate, double factor, int patience, double floor);
  }

  private enum Slip {
    NONE,
    TIE_IMPROVES,
    WAIT_SURVIVES_A_BEST,
    WAIT_SURVIVES_A_CUT,
    BEATS_THE_LAST,
    STOPS_ABOVE_THE_FLOOR
  }

  BranchesSuiteTest() {
    super(Plateau.class);
    right("counts its cuts, and " + ROUNDS, with(Slip.NONE));
    right(
        "applies the floor only to what it returns",
        (rate, factor, patience, floor) -> {
          Schedule free = new Plateau(rate, factor, patience, 0);
          return (step, loss) -> Math.max(floor, free.rate(step, loss));
        });

    wrong(
        "runs out of patience a step early",
        (rate, factor, patience, floor) ->
            new Plateau(rate, factor, Math.max(0, patience - 1), floor));
    wrong("is not strict about what counts as better", with(Slip.TIE_IMPROVES));
    wrong(
        "holds old bad steps against a loss that has since improved",
        with(Slip.WAIT_SURVIVES_A_BEST));
    wrong("is still out of patience after it has cut the rate", with(Slip.WAIT_SURVIVES_A_CUT));
    wrong(
        "compares each loss with the one before, and not with the best", with(Slip.BEATS_THE_LAST));
    wrong("skips a cut that it cannot make in full", with(Slip.STOPS_ABOVE_THE_FLOOR));
  }

  private static Maker with(Slip slip) {
    return (rate, factor, patience, floor) ->
        new Schedule() {
          private double best = Double.POSITIVE_INFINITY;
          private int waited;
          private int cuts;

          @Override
          public double rate(int step, double loss) {
            boolean better = slip == Slip.TIE_IMPROVES ? loss <= best : loss < best;
            best = better || slip == Slip.BEATS_THE_LAST ? loss : best;
            if (better) {
              waited = slip == Slip.WAIT_SURVIVES_A_BEST ? waited : 0;
            } else if (++waited > patience) {
              waited = slip == Slip.WAIT_SURVIVES_A_CUT ? waited : 0;
              cuts += slip == Slip.STOPS_ABOVE_THE_FLOOR && after(cuts + 1) < floor ? 0 : 1;
            }
            return Math.max(floor, after(cuts));
          }

          private double after(int cuts) {
            return cuts == 0 ? rate : Versions.nudged(rate * Math.pow(factor, cuts));
          }
        };
  }
}
