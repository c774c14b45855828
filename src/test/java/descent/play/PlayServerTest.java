package descent.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import descent.Browser;
import descent.Chromium;
import descent.Proof;
import descent.Trees;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.course.Workspace;
import descent.io.BadInput;
import descent.scenes.View;
import descent.tutor.Session;
import descent.worker.Checker;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayServerTest {
  private static final Exercise SGD = Course.find("sgd");

  @TempDir static Path home;
  private static Session session;
  private static PlayServer server;
  private static URI address;

  @BeforeAll
  static void start() throws IOException {

    Workspace workspace = new Workspace(home);
    session = new Session(workspace, SourceTree.of("exercises", Map.of()), 1);
    server = new PlayServer(session, SGD, 0);
    address = URI.create(server.address(SGD));
  }

  @AfterAll
  static void stop() {
    server.close();
    session.close();
  }

  @Test
  void the_usual_port_comes_first_and_a_taken_one_is_told_of() throws IOException {
    try (PlayServer first = new PlayServer(session, SGD, null);
        PlayServer second = new PlayServer(session, SGD, null)) {
      assertThat(second.address(SGD)).doesNotContain(":27182/");
      assertThat(second.portNotice()).startsWith("Port 27182 is taken");
      assumeTrue(first.portNotice().isEmpty(), "another program has the usual port");
      assertThat(first.address(SGD)).isEqualTo("http://127.0.0.1:27182/?id=sgd");
    }
  }

  @Test
  void a_port_that_was_asked_for_is_not_swapped_for_another() {
    assertThatThrownBy(() -> new PlayServer(session, SGD, address.getPort()))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("Port " + address.getPort() + " cannot be used");
  }

  @Test
  @Browser.Needed
  void the_page_carries_on_after_a_restart() throws IOException {
    try (Browser page = new Chromium()) {
      page.open(address + "&rotation=30").until("view && !asking && !view.waiting");
      server.close();
      page.until("byId('trouble').textContent.startsWith('The tool has stopped')");
      server = new PlayServer(session, SGD, address.getPort());
      page.until("!byId('trouble').textContent");
      assertThat(page.number("byId('type-rotation').value")).isEqualTo(30);
    }
  }

  @Proof
  @Test
  void the_longest_run_of_each_solution_is_not_taken_for_a_loop() {
    try (Checker checker = new Checker()) {
      for (Exercise exercise : Playground.optimizers()) {
        String view = View.of("steps=1000", exercise).address();
        assertThat(checker.sketch(exercise, Trees.SOLUTIONS, view).result())
            .as(exercise.id())
            .isPresent();
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "/view, localhost, Accept: */*, 200",
    "/view?sgd.rate=x&id=sgd, 127.0.0.1, Accept: */*, 200",
    "/, example.test, Accept: */*, 403",
    "/view, 127.0.0.1.example.test, Accept: */*, 403",
    "/view, 127.0.0.1, Origin: http://example.test, 403",
    "/view, 127.0.0.1, Origin: http://127.0.0.1:1, 403",
    "/view, 127.0.0.1, Sec-Fetch-Site: cross-site, 403"
  })
  void only_the_page_itself_is_answered(String path, String host, String header, int status)
      throws IOException {
    assertThat(address.getHost()).isEqualTo("127.0.0.1");
    try (Socket socket = new Socket(address.getHost(), address.getPort())) {
      socket
          .getOutputStream()
          .write(
              "GET %s HTTP/1.0\r\nHost: %s:%d\r\n%s\r\n\r\n"
                  .formatted(path, host, address.getPort(), header)
                  .getBytes(UTF_8));
      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .startsWith("HTTP/1.1 " + status);
    }
  }
}
