package descent.checks.support;

import descent.judging.Engines;
import descent.judging.Judge;
import descent.judging.Lineup;
import descent.judging.SuiteResult;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/**
 * The checks of an exercise in which the student writes the tests. A subclass lists the versions
 * that the suite is run against. The wrong ones never throw, so only an assertion catches them.
 *
 * @param <M> an interface with one method, which takes the given class's constructor's arguments
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class SuiteChecks<M> implements Lineup {
  /** Every exercise whose results are numbers has such a version. */
  protected static final String ROUNDS = "rounds its last bits differently";

  private final Class<?> given;
  private final List<Version> versions = new ArrayList<>();
  private SuiteResult suiteResult;

  protected SuiteChecks(Class<?> given) {
    this.given = given;
  }

  @BeforeAll
  void judge() {
    String suite = getClass().getName().replace(".checks.", ".").replaceFirst("Test$", "");
    String chapter = suite.substring(0, suite.lastIndexOf('.') + 1);
    Function<String, Optional<byte[]>> classFiles =
        name ->
            name.startsWith(chapter)
                ? Judge.resource(name.replace('.', '/') + ".class")
                : Optional.empty();
    suiteResult =
        new Judge(new Engines(), this, suite, classFiles, () -> {}).judge(Explainer.seed());
  }

  @Test
  void is_valid() {
    expectNo(suiteResult.invalid());
  }

  @Test
  void is_thorough() {
    expectNo(suiteResult.escaped());
  }

  @Test
  void is_covering() {
    expectNo(suiteResult.missed());
  }

  private static void expectNo(String complaint) {
    if (complaint != null) {
      AssertionError failure = new AssertionError(complaint);
      failure.setStackTrace(new StackTraceElement[0]);
      throw failure;
    }
  }

  protected final void right(String description, M maker) {
    add(description, true, maker);
  }

  protected final void wrong(String description, M maker) {
    add(description, false, maker);
  }

  private void add(String description, boolean right, M maker) {
    Method make =
        Arrays.stream(maker.getClass().getInterfaces()[0].getMethods())
            .filter(method -> Modifier.isAbstract(method.getModifiers()))
            .findFirst()
            .orElseThrow();
    make.setAccessible(true);
    versions.add(new Version(description, right, arguments -> make.invoke(maker, arguments)));
  }

  @Override
  public Class<?> given() {
    return given;
  }

  @Override
  public List<Version> versions() {
    return versions;
  }
}
