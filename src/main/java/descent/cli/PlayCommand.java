package descent.cli;

import descent.course.Course;
import descent.course.Exercise;
import descent.io.BadInput;
import descent.play.PlayServer;
import descent.tutor.Session;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.SystemUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Watch your optimizer work, on a page that each save redraws.")
final class PlayCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "ID",
      description = "The optimizer (default: the first unsolved).")
  String id;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "Default: " + PlayServer.USUAL_PORT + ", or a free one if that is taken.")
  Integer port;

  @Option(names = "--no-open", description = "Only print the address.")
  boolean quiet;

  @Mixin TreeOption options = new TreeOption();

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (port != null && (port < 0 || port > 65_535)) {
      throw new BadInput("--port must be from 1 to 65535, but is " + port + ".");
    }
    try (Session session = options.open(1)) {
      Exercise exercise =
          id == null ? PlayServer.current(session) : PlayServer.requireOptimizer(Course.find(id));
      try (PlayServer server = new PlayServer(session, exercise, port)) {
        Kata.OUT.println(server.address(exercise));
        Kata.ERR.println(
            server.portNotice() + "Each save redraws that page. Press Ctrl-C to stop.");
        if (!quiet) {
          open(server.address(exercise));
        }
        Thread.currentThread().join();
      }
    }
    return 0;
  }

  /**
   * Asks for the browser, and does not wait. Where there is none, the printed address has to do.
   */
  static void open(String address) {
    List<String> command =
        SystemUtils.IS_OS_WINDOWS
            ? List.of("rundll32", "url.dll,FileProtocolHandler", address)
            : List.of(SystemUtils.IS_OS_MAC ? "open" : "xdg-open", address);
    try {
      new ProcessBuilder(command)
          .redirectErrorStream(true)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .start();
    } catch (IOException e) {
      Kata.ERR.println("No browser could be started. Open the address yourself.");
    }
  }
}
