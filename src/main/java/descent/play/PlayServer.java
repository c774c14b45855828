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
import descent.scenes.View;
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
  private static final String HOST = "127.0.0.1";
  private static final String TEXT = "text/plain";

  private record Reply(int status, String type, String body) {}

  private final Playground playground;
  private final HttpServer server;
  private final String page =
      Pages.withCharts("play.html", Map.of(), "play-controls.js", "play.js");
  private final Exercise usual;

  /** Port 0 is any free one. {@code usual} is shown to an address that names no optimizer. */
  public PlayServer(Session session, Exercise usual, int port) throws IOException {
    this.playground = new Playground(session);
    this.usual = usual;
    session.checker().start();
    // Otherwise each answer waits 40 ms for the browser to acknowledge its headers.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    try {
      server =
          HttpServer.create(
              new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
    } catch (BindException e) {
      throw new BadInput(
          "Port "
              + port
              + " cannot be used ("
              + e.getMessage()
              + "). Leave out --port, or give another.");
    }
    server.createContext("/", this::serve);
    server.setExecutor(Executors.newCachedThreadPool());
    server.start();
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
        case "/view" ->
            new Reply(200, "application/json", playground.answer(exerciseAt(address), address));
        case "/findings" -> new Reply(200, TEXT, playground.findings(exerciseAt(address)));
        default -> new Reply(404, TEXT, "There is no such page. Go to " + address(usual));
      };
    } catch (BadInput | ToolFailure e) {
      return new Reply(e instanceof BadInput ? 400 : 503, TEXT, e.getMessage());
    }
  }

  private Exercise exerciseAt(String address) {
    return requireOptimizer(Course.find(View.entries(address).getOrDefault("id", usual.id())));
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
