package descent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import descent.io.Storage;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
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
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** A headless browser that looks up no host, driven over its own socket. */
public abstract class Browser implements AutoCloseable, WebSocket.Listener {
  /** Marks tests that are skipped where there is no browser. */
  @Retention(RetentionPolicy.RUNTIME)
  @EnabledIfEnvironmentVariable(
      named = "DESCENT_BROWSER",
      matches = ".+",
      disabledReason = "DESCENT_BROWSER does not name Chromium")
  public @interface Needed {}

  /** The keys that tests press, with WebDriver's character and Windows' code for each. */
  public enum Key {
    ENTER("Enter", "\uE007", 13),
    UP("ArrowUp", "\uE013", 38),
    RIGHT("ArrowRight", "\uE014", 39);

    final String title;
    final String character;
    final int code;

    Key(String title, String character, int code) {
      this.title = title;
      this.character = character;
      this.code = code;
    }
  }

  static final Gson GSON = new Gson();
  private static final int PATIENCE_SECONDS = 90;

  final Path profile = Files.createTempDirectory("browser");
  private final BlockingQueue<JsonObject> replies = new LinkedBlockingQueue<>();
  private final List<String> complaints = new CopyOnWriteArrayList<>();
  private final StringBuilder incoming = new StringBuilder();
  private Process process;
  private WebSocket socket;

  Browser() throws IOException {}

  /** Starts "Chromium" or "Firefox", with dark colours. Firefox is skipped where there is none. */
  public static Browser dark(String name) throws IOException {
    if (name.equals("Firefox")) {
      assumeTrue(System.getenv("DESCENT_FIREFOX") != null, "DESCENT_FIREFOX does not name Firefox");
      return new Firefox();
    }
    Chromium chromium = new Chromium();
    chromium.media("screen", "dark");
    return chromium;
  }

  /** Starts the program, and connects to the address that it prints, with this path after it. */
  final void connect(List<String> command, String path) throws IOException {
    Path log = profile.resolve("log");
    process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    waitUntil("the browser has started", () -> Storage.read(log).matches("(?s).*ws://\\S+\n.*"));
    URI address = URI.create(Storage.read(log).replaceFirst("(?s).*?(ws://\\S+).*", "$1") + path);
    socket = HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(address, this).join();
  }

  abstract void navigate(String address);

  abstract JsonElement evaluate(String script);

  abstract boolean isComplaint(String event);

  public abstract void window(int width, int height);

  public abstract void key(Key key);

  /** Drags the mouse, or swipes a finger, between two points of the window. */
  public abstract void drag(boolean byTouch, int fromX, int fromY, int toX, int toY);

  /** Returns what the window shows, as a PNG. */
  public abstract byte[] screenshot();

  /** Returns the page as it is printed, as a PDF. */
  public abstract byte[] print();

  public Browser open(Object address) {
    eval("window.left = true");
    navigate(address instanceof Path file ? file.toUri().toString() : address.toString());
    return until("!window.left && document.readyState === 'complete'");
  }

  /** Returns the value of a JavaScript expression, in which {@code all} is a list by selector. */
  public JsonElement eval(String script) {
    return evaluate(
        "{ const all = selector => [...document.querySelectorAll(selector)]; " + script + "}");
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
    waitUntil(condition, () -> holds(condition));
    return this;
  }

  private boolean holds(String condition) {
    try {
      return eval("Boolean(" + condition + ")").getAsBoolean();
    } catch (AssertionError e) {
      // The page that was asked has gone, so the next one is asked.
      if (e.getMessage().contains("Inspected target navigated")) {
        return false;
      }
      throw e;
    }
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
    key(Key.ENTER);
  }

  public void width(int pixels) {
    window(pixels, 800);
  }

  /** With {@code -Dscreenshots=FOLDER}, keeps a picture or a PDF for people to look at. */
  public void keep(String name, byte[] bytes) throws IOException {
    String folder = System.getProperty("screenshots");
    if (folder != null) {
      FileUtils.writeByteArrayToFile(
          new File(folder, getClass().getSimpleName() + "-" + name), bytes);
    }
  }

  /** Returns the share of a picture that is white. */
  public static double whiteShare(BufferedImage picture) {
    int[] pixels =
        picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
    return (double) Arrays.stream(pixels).filter(pixel -> pixel == 0xFFFFFFFF).count()
        / pixels.length;
  }

  /** Presses a figure's "Save picture", and returns the PNG in place of downloading it. */
  public Picture save(String figure) {
    return GSON.fromJson(
        eval(
            "let saved; HTMLAnchorElement.prototype.click = function () { saved = {name: this.download, address: this.href}; }; all('#%s .save')[0].click(); saved"
                .formatted(figure)),
        Picture.class);
  }

  /** A saved picture, under its file's name. */
  public record Picture(String name, String address) {
    public byte[] bytes() {
      return Base64.getDecoder()
          .decode(StringUtils.substringAfter(address, "data:image/png;base64,"));
    }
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

  final JsonObject send(Map<String, Object> command) {
    JsonObject numbered = GSON.toJsonTree(command).getAsJsonObject();
    numbered.addProperty("id", 1);
    socket.sendText(GSON.toJson(numbered), true).join();
    try {
      JsonObject reply = replies.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
      assertThat(reply).as("%s", command).isNotNull();
      assertThat(reply.has("error")).as("%s: %s", command, reply).isFalse();
      return reply.getAsJsonObject("result");
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  static byte[] data(JsonObject result) {
    return Base64.getDecoder().decode(result.get("data").getAsString());
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
    incoming.append(part);
    if (last) {
      JsonObject message = JsonParser.parseString(incoming.toString()).getAsJsonObject();
      incoming.setLength(0);
      if (message.has("id")) {
        replies.add(message);
      } else if (isComplaint(message.get("method").getAsString())) {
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
