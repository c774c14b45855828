package descent.judging;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.BeforeTry;
import net.jqwik.api.providers.TypeUsage;
import org.junit.jupiter.api.Test;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** If one of these fails after an upgrade of jqwik, mend {@link JqwikInternals}. */
class JqwikInternalsTest {
  private static final List<String> CALLS = new ArrayList<>();

  static class Hooked {
    @BeforeTry
    void before() {
      CALLS.add("before");
    }

    @Property(tries = 3)
    void property(@ForAll int any) {
      CALLS.add("try");
    }
  }

  @Test
  void the_hooks_that_search_a_class_can_be_left_out_and_put_back() {
    CALLS.clear();
    Recording drawn =
        new Engines()
            .runPlainProperties(Hooked.class, new TestExecutionListener() {})
            .orElseThrow();
    assertThat(CALLS)
        .as("the calls, once jqwik's list of hooks has lost its searching ones")
        .containsExactly("try", "try", "try");
    assertThat(drawn.properties().get(0).inputs())
        .as("what a hook added to that list has seen")
        .hasSize(3);
    assertThat(JqwikInternals.hooks())
        .as("jqwik's registered hooks")
        .<Class<?>>map(Object::getClass)
        .containsAll(JqwikInternals.SEARCHING);
  }

  @Test
  void jqwik_still_keeps_classes_in_the_cache_that_we_clear() {
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectClass(Hooked.class))
                .build());
    assertThat(JqwikInternals.seenClasses().containsKey(TypeUsage.of(Hooked.class)))
        .as("GenericsSupport.contextsCache has the class that was run. If not, workers may leak")
        .isTrue();
  }
}
