package descent.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import descent.course.Course;
import descent.course.Exercise;
import descent.io.BadInput;
import descent.io.Pages;
import descent.io.ToolFailure;
import descent.tutor.Session;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executors;

/** Serves the page to this machine's own browser, and to nothing else. */
public final class PlayServer implements AutoCloseable {
  /** The same on every machine, so that an address outlives the tool and can be passed on. */
  public static final int USUAL_PORT = 27_182;

  private static final String HOST = "127.0.0.1";
  private static final String TEXT = "text/plain";

  private record Reply(int status, String type, String body) {}

  private final Playground playground;
  private final HttpServer server;
  private final String page =
      Pages.withCharts(
          "play.html",
          Map.of("port", USUAL_PORT),
          "play-dials.js",
          "play-controls.js",
          "play-start.js",
          "play-charts.js",
          "play.js");
  private final Exercise usual;
  private final boolean displaced;

  /**
   * {@code usual} is shown to an address that names no optimizer. With no port it takes the usual
   * one, if it can. Port 0 is any free one.
   */
  public PlayServer(Session session, Exercise usual, Integer port) throws IOException {
    this.usual = usual;
    // Otherwise each answer waits 40 ms for the browser to acknowledge its headers.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    server = listen(port);
    displaced = port == null && server.getAddress().getPort() != USUAL_PORT;
    playground = new Playground(session, usual);
    server.createContext("/", this::serve);
    server.setExecutor(Executors.newCachedThreadPool());
    server.start();
  }

  private static HttpServer listen(Integer port) throws IOException {
    InetAddress here = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
    try {
      return HttpServer.create(new InetSocketAddress(here, port == null ? USUAL_PORT : port), 0);
    } catch (BindException e) {
      if (port == null) {
        return listen(0);
      }
      throw new BadInput(
          "Port %s cannot be used (%s). Leave out --port, or give another."
              .formatted(port, e.getMessage()));
    }
  }

  /** Returns a line that says so if the usual port was taken, and otherwise nothing. */
  public String portNotice() {
    return displaced
        ? "Port %s is taken, so this page is on %s. Put that number in any link that you are sent.\n"
            .formatted(USUAL_PORT, server.getAddress().getPort())
        : "";
  }

  /** Returns the exercise if it is an optimizer, and otherwise says which are. */
  public static Exercise requireOptimizer(Exercise exercise) {
    if (exercise.optimizer() == null) {
      List<String> ids = Playground.optimizers().stream().map(Exercise::id).toList();
      throw new BadInput(
          ids.isEmpty()
              ? "This assignment has no optimizer to play with."
              : exercise.id()
                  + " is not an optimizer, so it has no page. These have one: "
                  + String.join(", ", ids)
                  + ".");
    }
    return exercise;
  }

  /** Returns the optimizer that the student is at: the first unsolved, or else the last. */
  public static Exercise current(Session session) {
    List<Exercise> all = Playground.optimizers();
    return all.stream()
        .filter(exercise -> !session.isSolved(exercise))
        .findFirst()
        .orElseGet(
            () ->
                all.isEmpty()
                    ? requireOptimizer(Course.exercises().get(0))
                    : all.get(all.size() - 1));
  }

  public String address(Exercise exercise) {
    return "http://" + HOST + ":" + server.getAddress().getPort() + "/?id=" + exercise.id();
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      Reply reply =
          isOwn(exchange)
              ? reply(exchange.getRequestURI())
              : new Reply(
                  403, TEXT, "Only the page itself, at " + address(usual) + ", is answered.");
      Headers headers = exchange.getResponseHeaders();
      headers.set("Content-Type", reply.type() + "; charset=utf-8");
      headers.set("Cache-Control", "no-store");
      headers.set("X-Content-Type-Options", "nosniff");
      headers.set("X-Frame-Options", "DENY");
      byte[] body = reply.body().getBytes(UTF_8);
      exchange.sendResponseHeaders(reply.status(), body.length);
      exchange.getResponseBody().write(body);
    }
  }

  /** Any site can have a browser call a local port, under its own name or under ours. */
  private boolean isOwn(HttpExchange exchange) {
    Headers headers = exchange.getRequestHeaders();
    String host = String.valueOf(headers.getFirst("Host"));
    // A link from elsewhere may open the page, which by itself holds nothing of the student's.
    boolean fromHere =
        exchange.getRequestURI().getPath().equals("/")
            || List.of("same-origin", "none")
                .containsAll(headers.getOrDefault("Sec-Fetch-Site", List.of()));
    return exchange.getRequestMethod().equals("GET")
        && fromHere
        && host.matches("(?i)(127\\.0\\.0\\.1|localhost)(:\\d+)?")
        && List.of("http://" + host).containsAll(headers.getOrDefault("Origin", List.of()));
  }

  private Reply reply(URI uri) {
    String address = Objects.toString(uri.getRawQuery(), "");
    try {
      return switch (uri.getPath()) {
        case "/" -> new Reply(200, "text/html", page);
        case "/edition" -> new Reply(200, TEXT, playground.edition());
        case "/view" -> new Reply(200, "application/json", playground.answer(address));
        case "/findings" -> new Reply(200, TEXT, playground.findings(address));
        default -> new Reply(404, TEXT, "There is no such page. Go to " + address(usual));
      };
    } catch (BadInput | ToolFailure e) {
      return new Reply(e instanceof BadInput ? 400 : 503, TEXT, e.getMessage());
    }
  }

  @Override
  public void close() {
    server.stop(0);
    playground.close();
  }
}
