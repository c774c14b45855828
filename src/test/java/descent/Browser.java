package descent;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import descent.io.Storage;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** A headless Chromium that can reach nothing but this machine, driven by its DevTools protocol. */
public final class Browser implements AutoCloseable, WebSocket.Listener {
  /** Marks tests that are skipped where there is no browser. */
  @Retention(RetentionPolicy.RUNTIME)
  @EnabledIfEnvironmentVariable(
      named = "DESCENT_BROWSER",
      matches = ".+",
      disabledReason = "DESCENT_BROWSER does not name Chromium")
  public @interface Needed {}

  private static final Gson GSON = new Gson();
  private static final int PATIENCE_SECONDS = 90;

  private final Path profile = Files.createTempDirectory("chromium");
  private final BlockingQueue<JsonObject> replies = new LinkedBlockingQueue<>();
  private final List<String> complaints = new CopyOnWriteArrayList<>();
  private final StringBuilder incoming = new StringBuilder();
  private final Process process;
  private final WebSocket socket;
  private String session;

  public Browser() throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                System.getenv("DESCENT_BROWSER"),
                "--user-data-dir=" + profile,
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-sync",
                "--disable-background-networking",
                "--disable-component-update",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--remote-debugging-port=0"));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    Path log = profile.resolve("log");
    process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    waitUntil("Chromium has started", () -> Storage.read(log).matches("(?s).*ws://\\S+\n.*"));
    URI address = URI.create(Storage.read(log).replaceFirst("(?s).*?(ws://\\S+).*", "$1"));
    socket = HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(address, this).join();
    JsonElement tab = send("Target.createTarget", Map.of("url", "about:blank")).get("targetId");
    session =
        send("Target.attachToTarget", Map.of("targetId", tab, "flatten", true))
            .get("sessionId")
            .getAsString();
    send("Runtime.enable", Map.of());
    send("Log.enable", Map.of());
    width(1280);
  }

  public Browser open(Object address) {
    eval("window.left = true");
    send(
        "Page.navigate",
        Map.of("url", address instanceof Path file ? file.toUri().toString() : address));
    return until("!window.left && document.readyState === 'complete'");
  }

  /** Returns the value of a JavaScript expression, in which {@code all} is a list by selector. */
  public JsonElement eval(String script) {
    String all = "{ const all = selector => [...document.querySelectorAll(selector)]; ";
    JsonObject reply =
        send(
            "Runtime.evaluate",
            Map.of("expression", all + script + "}", "returnByValue", true, "awaitPromise", true));
    assertThat(reply.get("exceptionDetails")).as(script).isNull();
    return reply.getAsJsonObject("result").get("value");
  }

  public double number(String script) {
    return eval(script).getAsDouble();
  }

  /** Returns the text of each element that matches and is shown. */
  public List<String> texts(String selector) {
    return List.of(
        GSON.fromJson(
            eval(
                "all("
                    + GSON.toJson(selector)
                    + ").filter(e => e.checkVisibility()).map(e => (e.innerText ?? e.textContent).trim())"),
            String[].class));
  }

  public Browser until(String condition) {
    waitUntil(condition, () -> eval("Boolean(" + condition + ")").getAsBoolean());
    return this;
  }

  /** Gives a control this value, as a user would. */
  public void set(String selector, Object value) {
    eval(
        "const e = all(%s)[0]; e.value = %s; ['input', 'change'].forEach(kind => e.dispatchEvent(new Event(kind, {bubbles: true})))"
            .formatted(GSON.toJson(selector), GSON.toJson(value)));
  }

  /** Moves the focus to an element, and presses Enter. */
  public void press(String selector) {
    eval("all(" + GSON.toJson(selector) + ")[0].focus()");
    send(
        "Input.dispatchKeyEvent",
        Map.of("type", "keyDown", "key", "Enter", "windowsVirtualKeyCode", 13, "text", "\r"));
  }

  public void width(int pixels) {
    send(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", pixels, "height", 800, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Takes "screen" or "print", and "light" or "dark". */
  public void media(String type, String scheme) {
    send(
        "Emulation.setEmulatedMedia",
        Map.of(
            "media",
            type,
            "features",
            List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
  }

  /** Returns how many pixels wider the page is than its window. */
  public double overflow() {
    return number("document.documentElement.scrollWidth - document.documentElement.clientWidth");
  }

  /** Returns all that has reached the console. */
  public List<String> complaints() {
    eval("0");
    return List.copyOf(complaints);
  }

  public JsonObject send(String method, Map<String, ?> parameters) {
    JsonObject command =
        GSON.toJsonTree(Map.of("id", 1, "method", method, "params", parameters)).getAsJsonObject();
    command.addProperty("sessionId", session);
    socket.sendText(GSON.toJson(command), true).join();
    try {
      JsonObject reply = replies.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
      assertThat(reply).as(method).isNotNull();
      assertThat(reply.get("error")).as(method).isNull();
      return reply.getAsJsonObject("result");
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
    incoming.append(part);
    if (last) {
      JsonObject message = JsonParser.parseString(incoming.toString()).getAsJsonObject();
      incoming.setLength(0);
      if (message.has("id")) {
        replies.add(message);
      } else if (message
          .get("method")
          .getAsString()
          .matches("Runtime.(exceptionThrown|consoleAPICalled)|Log.entryAdded")) {
        complaints.add(message.toString());
      }
    }
    from.request(1);
    return null;
  }

  private static void waitUntil(String what, BooleanSupplier condition) {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    while (!condition.getAsBoolean()) {
      assertThat(System.nanoTime())
          .withFailMessage("It never came true that " + what)
          .isLessThan(deadline);
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(25));
    }
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
    FileUtils.deleteQuietly(profile.toFile());
  }
}
