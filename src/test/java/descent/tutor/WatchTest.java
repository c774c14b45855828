package descent.tutor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import descent.Jar;
import descent.Proof;
import descent.Runaways;
import descent.Trees;
import descent.Watching;
import descent.course.Course;
import descent.runner.Status;
import descent.worker.Verdict;
import java.io.BufferedReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WatchTest {
  @TempDir Path home;

  @BeforeEach
  void makeWorkspace() {
    Trees.writeStubs(home);
  }

  @Test
  void shows_the_lesson_obeys_the_keys_and_moves_on_after_a_pass() throws Exception {
    try (Watching watch = new Watching(home)) {
      assertThat(watch.page()).contains("] 0/", "exercises/descent/losses/Rss.java", "RSS = ");
      watch.press('h');
      assertThat(watch.page()).contains("Hint 1 of 3 for rss").doesNotContain("Hint 2");
      watch.save("rss", Trees.edited("rss", "residual * residual", "residual"));
      assertThat(watch.page())
          .contains("Failed check: the rss adds up", "expected 14", "./kata check rss --seed")
          .doesNotContain("\u001b", "org.");
      watch.press('r');
      assertThat(watch.page()).contains("Failed check");
      watch.save("rss", Trees.solution("rss"));
      assertThat(watch.page()).contains("] 1/", "✓ rss", "Mse.java", "Mean squared error");
      watch.press('l');
      assertThat(watch.page()).contains("✓ rss", "· grid");
      watch.press('n');
      assertThat(watch.page()).contains(Course.exercises().get(2).file());
      watch.save("rss", "broken");
      assertThat(watch.page()).contains("] 0/", "Rss.java:1:");
      watch.press('q');
      assertThat(watch.process.waitFor()).isZero();
    }
  }

  @Proof
  @ParameterizedTest
  @ValueSource(strings = {"--seed=1", "--poll"})
  void notices_every_way_of_saving_even_with_no_input(String option) throws Exception {
    try (Watching watch = new Watching(home, "watch", "sgd", "--json", option)) {
      watch.process.getOutputStream().close();
      watch.expect("sgd", Status.TODO);
      Path draft = Files.writeString(home.resolve("draft"), Trees.solution("sgd"));
      Files.move(draft, watch.file("sgd"), StandardCopyOption.ATOMIC_MOVE);
      watch.expect("sgd", Status.PASSED);

      Files.delete(watch.file("sgd"));
      watch.save("sgd", Trees.edited("sgd", "-=", "+="));
      watch.expect("sgd", Status.FAILED);

      String slow =
          "for (long end = System.nanoTime() + 2_000_000_000L; System.nanoTime() < end; ) {}";
      watch.save(
          "sgd", Trees.edited("sgd", "@Override", "static {" + slow + "}").replace("-=", "+="));
      Thread.sleep(700);
      watch.save("sgd", Trees.solution("sgd"));
      watch.expect("sgd", Status.PASSED);

      Files.delete(watch.file("sgd"));
      watch.expect("sgd", Status.MISSING);
    }
  }

  @Proof
  @Test
  void each_runaway_gets_its_own_verdict_and_watching_goes_on() throws Exception {
    record Fault(String body, Status status, String words) {}
    List<Fault> faults =
        List.of(
            new Fault("while (true) {}", Status.TIMEOUT, "still running after 5 seconds"),
            new Fault("while (true) { System.out.println(1); }", Status.TIMEOUT, "still printing"),
            new Fault("step(theta, objective, 1);", Status.CRASHED, "calls itself without end"),
            new Fault(
                "var all = new java.util.LinkedList<long[]>(); while (true) { all.add(new long[9]); }",
                Status.CRASHED,
                "ran out of memory"),
            new Fault("System.exit(0);", Status.CRASHED, "called System.exit"));
    try (Watching watch = new Watching(home, "watch", "sgd", "--json")) {
      int total = watch.expect("sgd", Status.TODO).total();
      for (Fault fault : faults) {
        watch.save("sgd", Trees.withBody("sgd", fault.body()));
        Verdict verdict = watch.expect("sgd", fault.status());
        assertThat(verdict.total()).isEqualTo(total);
        assertThat(verdict.failures().get(0).message()).contains(fault.words(), "Sgd.java:");
        assertThat(verdict.failures().get(0).output()).hasSizeLessThan(1000);
      }
      watch.save("sgd", Trees.solution("sgd"));
      watch.expect("sgd", Status.PASSED);
    }
  }

  @Test
  void a_file_as_windows_editors_save_it_works() throws Exception {
    try (Watching watch = new Watching(home, "watch", "sgd", "--json")) {
      watch.expect("sgd", Status.TODO);
      watch.save("sgd", "\uFEFF" + Course.find("sgd").stub().replace("\n", "\r\n"));
      watch.expect("sgd", Status.TODO);
      watch.save("sgd", "\uFEFF" + Trees.solution("sgd").replace("\n", "\r\n"));
      watch.expect("sgd", Status.PASSED);
      Files.write(
          watch.file("sgd"), ("// café\r\n" + Trees.solution("sgd")).getBytes("windows-1252"));
      watch.expect("sgd", Status.PASSED);
    }
  }

  @Test
  void no_worker_outlives_a_killed_tool_even_in_an_endless_loop() throws Exception {
    try (Watching watch = new Watching(home, "watch", "sgd", "--json")) {
      watch.expect("sgd", Status.TODO);
      watch.save("sgd", Trees.withBody("sgd", "while (true) {}"));
      Thread.sleep(500);
      ProcessHandle worker = watch.process.children().findFirst().orElseThrow();
      watch.process.toHandle().destroyForcibly();
      // Less than the worker's own time limit. An orphan may linger as a zombie, with no command.
      for (int wait = 0; wait < 30 && worker.info().command().isPresent(); wait++) {
        Thread.sleep(100);
      }
      assertThat(worker.info().command()).isEmpty();
    }
  }

  @Proof
  @Test
  void a_save_or_q_cancels_a_run_that_is_stuck() throws Exception {
    try (Watching watch = new Watching(home, "watch", "sgd", "--json")) {
      watch.expect("sgd", Status.TODO);
      watch.save("sgd", Runaways.DEADLOCK);
      Thread.sleep(500);
      watch.save("sgd", Trees.solution("sgd"));
      watch.expect("sgd", Status.PASSED);
      watch.save("sgd", Runaways.DEADLOCK);
      Thread.sleep(500);
      watch.press('q');
      assertThat(watch.process.waitFor()).isZero();
    }
    assertThat(home.resolve(".descent/progress.json")).content().doesNotContain("timeout");
  }

  @Proof
  @Test
  void a_save_of_another_file_cancels_it_too() throws Exception {
    try (Watching watch = new Watching(home, "watch", "--json")) {
      watch.expect("rss", Status.TODO);
      watch.save("sgd", Runaways.DEADLOCK);
      Thread.sleep(500);
      watch.save("mse", "broken");
      watch.expect("mse", Status.COMPILE_ERROR);
    }
  }

  @Test
  @Timeout(60)
  @DisabledOnOs(OS.WINDOWS)
  void it_ends_when_nobody_reads_its_output() throws Exception {
    Process watch = Jar.command(home, "watch", "--json").start();
    try (BufferedReader out = watch.inputReader(UTF_8)) {
      assertThat(out.readLine()).contains("rss");
    }
    assertThat(watch.waitFor()).isZero();
  }
}
