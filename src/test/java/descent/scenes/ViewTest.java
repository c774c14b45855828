package descent.scenes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import descent.course.Course;
import descent.io.BadInput;
import descent.lab.Box;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViewTest {
  private static Track run(String id, String address) {
    View view = View.of(address, Course.find(id));
    return Track.ofRule(view, view.runners().get(0));
  }

  private static Optional<Integer> blewUpAt(String address) {
    return run("sgd", address).blewUpAt(View.of(address, Course.find("sgd")).landscape());
  }

  @ParameterizedTest
  @ValueSource(ints = {-90, -45, 5, 30, 45, 115})
  void turning_the_valley_changes_nothing_for_plain_descent(int degrees) {
    for (String view : new String[] {"noise=0", "noise=1"}) {
      assertThat(run("sgd", view + "&rotation=" + degrees).lastLoss())
          .isCloseTo(run("sgd", view).lastLoss(), withinPercentage(1e-6));
    }
    View turned = View.of("rotation=" + degrees, Course.find("sgd"));
    Box box = turned.landscape().box();
    assertThat(turned.start()[0]).isBetween(box.left(), box.right());
    assertThat(turned.start()[1]).isBetween(box.bottom(), box.top());
  }

  @ParameterizedTest
  @ValueSource(strings = {"adam", "adagrad"})
  void turning_a_steep_valley_slows_a_rate_for_each_parameter(String id) {
    String asked =
        Course.find(id).show().tries().stream()
            .map(each -> each.scene().view())
            .filter(view -> view.contains("rotation=45"))
            .findFirst()
            .orElseThrow();
    double upright = run(id, asked + "&rotation=0").lastLoss();
    assertThat(upright).isLessThan(0.01).isLessThan(run(id, asked).lastLoss() / 100);
  }

  @Test
  void adam_in_its_usual_view_does_worse_on_a_diagonal() {
    String rate = "adam.rate=" + View.of("", Course.find("adam")).runners().get(0).rate();
    assertThat(run("adam", rate + "&rotation=45").lastLoss())
        .isGreaterThan(run("adam", rate).lastLoss());
  }

  @Test
  void a_loss_that_blows_up_is_marked_although_it_stays_finite() {
    // Across the valley it is 50 × 2.25ᵗ, which passes 100 × 60.125 at t = 6, and ends at 7e22.
    assertThat(blewUpAt("sgd.rate=0.1")).contains(6);
    assertThat(blewUpAt("sgd.rate=0.08")).isEmpty();
    assertThat(blewUpAt("sgd.rate=0.05&x=0&y=0&noise=1")).isEmpty();
  }

  @Test
  void a_fault_is_passed_over_only_where_that_is_asked_for() {
    String address = "steps=2.5&noise=-1&sgd.rate=fast";
    View view = View.despiteFaults(address, Course.find("sgd"));
    assertThat(view.faults()).containsOnlyKeys("noise", "sgd.rate");
    assertThat(view.address()).contains("&noise=0.0&steps=2.0&");
    assertThatThrownBy(() -> View.of(address, Course.find("sgd"))).isInstanceOf(BadInput.class);
  }
}
