package descent;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Chromium, by its DevTools protocol. */
public final class Chromium extends Browser {
  private final JsonElement session;

  public Chromium() throws IOException {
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
    connect(command, "");
    JsonElement tab =
        send(Map.of("method", "Target.createTarget", "params", Map.of("url", "about:blank")))
            .get("targetId");
    session =
        send(Map.of(
                "method",
                "Target.attachToTarget",
                "params",
                Map.of("targetId", tab, "flatten", true)))
            .get("sessionId");
    send("Runtime.enable", Map.of());
    send("Log.enable", Map.of());
    width(1280);
  }

  private JsonObject send(String method, Map<String, ?> parameters) {
    return send(Map.of("sessionId", session, "method", method, "params", parameters));
  }

  @Override
  void navigate(String address) {
    send("Page.navigate", Map.of("url", address));
  }

  /** Presses Back. A script that did so could lose its page before it had answered. */
  public void back() {
    JsonObject history = send("Page.getNavigationHistory", Map.of());
    int before = history.get("currentIndex").getAsInt() - 1;
    JsonElement entry = history.getAsJsonArray("entries").get(before).getAsJsonObject().get("id");
    send("Page.navigateToHistoryEntry", Map.of("entryId", entry));
  }

  @Override
  JsonElement evaluate(String script) {
    JsonObject reply =
        send(
            "Runtime.evaluate",
            Map.of("expression", script, "returnByValue", true, "awaitPromise", true));
    assertThat(reply.get("exceptionDetails")).as(script).isNull();
    return reply.getAsJsonObject("result").get("value");
  }

  @Override
  boolean isComplaint(String event) {
    return event.matches("Runtime.(exceptionThrown|consoleAPICalled)|Log.entryAdded");
  }

  @Override
  public void window(int width, int height) {
    send(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  @Override
  public void key(Key key) {
    send(
        "Input.dispatchKeyEvent",
        Map.of(
            "type",
            "keyDown",
            "key",
            key.title,
            "windowsVirtualKeyCode",
            key.code,
            "text",
            key == Key.ENTER ? "\r" : ""));
  }

  @Override
  public void drag(boolean byTouch, int fromX, int fromY, int toX, int toY) {
    List<String> types =
        byTouch
            ? List.of("touchStart", "touchMove", "touchEnd")
            : List.of("mousePressed", "mouseMoved", "mouseReleased");
    for (int k = 0; k < types.size(); k++) {
      int x = k == 0 ? fromX : toX;
      int y = k == 0 ? fromY : toY;
      if (byTouch) {
        send(
            "Input.dispatchTouchEvent",
            Map.of(
                "type",
                types.get(k),
                "touchPoints",
                k == 2 ? List.of() : List.of(Map.of("x", x, "y", y))));
      } else {
        send(
            "Input.dispatchMouseEvent",
            Map.of(
                "type",
                types.get(k),
                "x",
                x,
                "y",
                y,
                "button",
                "left",
                "buttons",
                k == 2 ? 0 : 1,
                "clickCount",
                1));
      }
    }
  }

  @Override
  public byte[] screenshot() {
    return data(send("Page.captureScreenshot", Map.of()));
  }

  @Override
  public byte[] print() {
    media("", "dark");
    return data(send("Page.printToPDF", Map.of("preferCSSPageSize", true)));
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
}
