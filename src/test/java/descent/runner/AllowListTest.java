package descent.runner;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Trees;
import descent.course.Course;
import descent.course.SourceTree;
import descent.worker.Checker;
import descent.worker.Verdict;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** None of the refused code runs: it is turned away as a class file. */
class AllowListTest {
  private static final Checker CHECKER = new Checker();

  @AfterAll
  static void stop() {
    CHECKER.close();
  }

  private static Verdict checkWith(String statement) {
    String source =
        Trees.edited(
            "sgd",
            "double[] g =",
            "try { " + statement + " } catch (Exception e) { }\ndouble[] g =");
    return CHECKER.check(Course.find("sgd"), SourceTree.of("tree", Map.of("sgd", source)), 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "java.nio.file.Files.exists(null); | java.nio.file.Files.exists",
        "new java.io.File(\"x\"); | new java.io.File",
        "new java.io.PrintStream((String) null); | new java.io.PrintStream",
        "new java.util.Formatter((String) null); | new java.util.Formatter",
        "new java.net.Socket(); | new java.net.Socket",
        "new ProcessBuilder(); | new java.lang.ProcessBuilder",
        "Runtime.getRuntime(); | java.lang.Runtime.getRuntime",
        "objective.getClass().getDeclaredFields(); | java.lang.Class.getDeclaredFields",
        "java.lang.invoke.MethodHandles.lookup(); | MethodHandles.lookup",
        "new Thread(); | new java.lang.Thread",
        "java.util.concurrent.CompletableFuture.runAsync(() -> {}); | CompletableFuture.runAsync",
        "System.getProperty(\"descent.seed\"); | java.lang.System.getProperty",
        "Long.getLong(\"descent.seed\"); | java.lang.Long.getLong",
        "System.out.close(); | java.io.PrintStream.close",
        "descent.checks.support.Golden.all(\"sgd\"); | descent.checks.support.Golden.all",
        "java.util.function.Supplier<Object> s = System::getenv; | java.lang.System.getenv",
        "class Mine implements org.assertj.core.api.WithAssertions {} | WithAssertions",
        "new Object() { protected void finalize() {} }; | declares finalize",
        "new org.apache.commons.math3.random.ValueServer(); | ValueServer"
      })
  void a_forbidden_call_is_named(String statement, String name) {
    Verdict verdict = checkWith(statement);
    assertThat(verdict.status()).isEqualTo(Status.FORBIDDEN);
    assertThat(verdict.passed()).isZero();
    assertThat(verdict.failures().get(0).message()).contains("Sgd.java", name);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "record P(double x) {} enum E { A } switch (E.A) { case A -> new P(1).toString(); }",
        "assert theta.length > 0 : \"empty \" + theta.clone().length;",
        "java.util.Arrays.stream(theta).boxed().map(String::valueOf).toList().forEach(System.err::println);",
        "System.out.printf(\"%.2f%n\", new java.math.BigDecimal(1).doubleValue() + System.nanoTime());",
        "new org.apache.commons.math3.linear.ArrayRealVector(theta).getNorm(); Math.random();"
      })
  void ordinary_java_is_fine(String statement) {
    assertThat(checkWith(statement).failures()).isEmpty();
  }
}
