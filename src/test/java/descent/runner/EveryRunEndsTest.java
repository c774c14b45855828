package descent.runner;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Jar;
import descent.Proof;
import descent.Runaways;
import descent.Trees;
import descent.course.Course;
import descent.course.SourceTree;
import descent.io.Storage;
import descent.worker.Checker;
import descent.worker.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Proof
@DisabledOnOs(OS.WINDOWS)
class EveryRunEndsTest {
  @TempDir Path home;

  private static Verdict check(String id, String source, long seed) {
    try (Checker checker = new Checker()) {
      return checker.check(Course.find(id), SourceTree.of("tree", Map.of(id, source)), seed);
    }
  }

  static Stream<Arguments> runaways() {
    return Stream.of(
        Arguments.of(Runaways.DEADLOCK, Status.TIMEOUT, "a deadlock"),
        Arguments.of(Runaways.LOCKS_ITSELF, Status.TIMEOUT, "a deadlock"),
        Arguments.of(Runaways.LOCKS_A_MAP, Status.TIMEOUT, "a deadlock"),
        Arguments.of(Runaways.SLOW_IN_EVERY_CHECK, Status.TIMEOUT, "all the checks together"),
        Arguments.of(Runaways.SWALLOWS_OUT_OF_MEMORY, Status.CRASHED, "ran out of memory"),
        Arguments.of(Runaways.SWALLOWS_OVERFLOW, Status.TIMEOUT, "calls of itself"));
  }

  @ParameterizedTest(name = "{2}")
  @MethodSource("runaways")
  @Timeout(60)
  void code_that_blocks_or_swallows_errors_gets_a_verdict(
      String source, Status status, String words) {
    Verdict verdict = check("sgd", source, 1);
    assertThat(verdict.status()).isEqualTo(status);
    assertThat(verdict.failures().get(0).message()).contains(words);
  }

  @Test
  void a_long_search_for_a_smaller_input_is_not_the_students_loop() {
    String sortsValuesOnly =
        Course.find("coordinate-mae")
            .stub()
            .replaceFirst(
                "throw new.*",
                """
                double[] sorted = java.util.Arrays.stream(values).sorted().toArray();
                double left = java.util.Arrays.stream(weights).sum() / 2;
                int i = 0;
                while ((left -= weights[i]) > 0) { i++; }
                return sorted[i];""");
    String solution = Trees.solution("coordinate-mae");
    String sweep = "  /** Takes each coordinate";
    String source =
        sortsValuesOnly.substring(0, sortsValuesOnly.indexOf(sweep))
            + solution.substring(solution.indexOf(sweep));
    Verdict verdict = check("coordinate-mae", source, 17774);
    assertThat(verdict.status()).isEqualTo(Status.FAILED);
    assertThat(verdict.failures()).anyMatch(f -> f.message().contains("Smallest input found"));
  }

  @Test
  void a_runaway_that_only_the_probe_meets_leaves_the_verdict_as_it_was() {
    String source =
        Trees.edited("sgd", "-=", "+=")
            .replace("double[] g =", "while (theta[0] == 0.9) {} double[] g =");
    assertThat(check("sgd", source, 1).status()).isEqualTo(Status.FAILED);
  }

  @Test
  void right_code_passes_with_a_twentieth_of_the_processor() throws Exception {
    Trees.write(home.resolve("exercises"), "sgd", Runaways.SLOW);
    Process tool = Jar.command(home, "check", "sgd").start();
    ProcessHandle worker = nextWorker(tool, Set.of()).orElseThrow();
    for (int turn = 0; turn < 12 && tool.isAlive(); turn++) {
      Thread.sleep(turn == 0 ? 1500 : 50);
      signal("STOP", worker);
      Thread.sleep(950);
      signal("CONT", worker);
    }
    assertThat(tool.waitFor()).isZero();
    assertThat(tool.getErrorStream()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"KILL", "TERM", "STOP"})
  void a_worker_that_is_stopped_from_outside_is_tried_again(String signal) throws Exception {
    Storage.write(home.resolve("class/a/Sgd.java"), Runaways.SLOW);
    Process tool = gradeClass();
    ProcessHandle worker = nextWorker(tool, Set.of()).orElseThrow();
    Thread.sleep(2500);
    signal(signal, worker);
    assertThat(tool.waitFor()).isZero();
    assertThat(tool.errorReader().lines()).anyMatch(line -> line.endsWith("Trying again."));
    assertThat(home.resolve("grade/grades.csv")).content().contains("a,5,5,");
  }

  @Test
  void the_tools_own_failure_is_never_a_grade() throws Exception {
    Storage.write(home.resolve("class/a/Sgd.java"), Trees.solution("sgd"));
    Process tool = gradeClass();
    Set<ProcessHandle> killed = new HashSet<>();
    for (var next = nextWorker(tool, killed); next.isPresent(); next = nextWorker(tool, killed)) {
      killed.add(next.get());
      next.get().destroyForcibly();
    }
    assertThat(tool.waitFor()).isEqualTo(3);
    assertThat(tool.inputReader().lines())
        .anyMatch(line -> line.startsWith("! a: NOT GRADED"))
        .noneMatch(line -> line.contains("The mean is"));
    assertThat(home.resolve("grade/class.html")).content().contains("No work has been graded.");
    assertThat(home.resolve("grade/grades.csv")).content().contains("a,,5,,");
    assertThat(home.resolve("grade/a")).doesNotExist();
    assertThat(gradeClass().waitFor()).isZero();
    assertThat(home.resolve("grade/grades.csv")).content().contains("a,5,5,");
  }

  @Test
  void trace_gives_up_on_code_that_loops_only_there() {
    Trees.write(
        home.resolve("exercises"),
        "sgd",
        Trees.edited("sgd", "double[] g =", "while (learningRate == 7) {} double[] g ="));
    Jar.Run run = Jar.run(home, "trace", "sgd", "--rate", "7", "--from", "exercises");
    assertThat(run.err()).contains("still running after 5 seconds at Sgd.java:");
    assertThat(run.status()).isEqualTo(1);
  }

  private Process gradeClass() throws IOException {
    return Jar.command(home, "grade", "--class", "class", "--exercises", "sgd").start();
  }

  private static Optional<ProcessHandle> nextWorker(Process tool, Set<ProcessHandle> seen)
      throws InterruptedException {
    Optional<ProcessHandle> found = Optional.empty();
    while (tool.isAlive() && found.isEmpty()) {
      Thread.sleep(20);
      found = tool.children().filter(child -> !seen.contains(child)).findFirst();
    }
    return found;
  }

  private static void signal(String name, ProcessHandle process) throws Exception {
    new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start().waitFor();
  }
}
