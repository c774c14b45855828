package descent;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;

/** Firefox with dark colours, by WebDriver BiDi. */
final class Firefox extends Browser {
  private static final String PREFERENCES =
      """
      user_pref("network.dns.disabled", true);
      user_pref("network.captive-portal-service.enabled", false);
      user_pref("network.connectivity-service.enabled", false);
      user_pref("layout.css.prefers-color-scheme.content-override", 0);
      """;

  private final JsonElement tab;

  Firefox() throws IOException {
    Files.writeString(profile.resolve("user.js"), PREFERENCES);
    connect(
        List.of(
            System.getenv("DESCENT_FIREFOX"),
            "--headless",
            "--no-remote",
            "--profile",
            profile.toString(),
            "--remote-debugging-port=0"),
        "/session");
    send("session.new", Map.of("capabilities", Map.of()));
    tab = send("browsingContext.create", Map.of("type", "tab")).get("context");
    send(
        "session.subscribe", Map.of("events", List.of("log.entryAdded"), "contexts", List.of(tab)));
    width(1280);
  }

  private JsonObject send(String method, Map<String, ?> parameters) {
    return send(Map.of("method", method, "params", parameters));
  }

  @Override
  void navigate(String address) {
    send("browsingContext.navigate", Map.of("context", tab, "url", address, "wait", "complete"));
  }

  /** The protocol wraps each part of a value in its type, so the page writes it as JSON. */
  @Override
  JsonElement evaluate(String script) {
    Map<String, Object> target = Map.of("context", tab);
    JsonObject reply =
        send(
            "script.evaluate",
            Map.of(
                "expression",
                script,
                "target",
                target,
                "awaitPromise",
                true,
                "resultOwnership",
                "root",
                "serializationOptions",
                Map.of("maxObjectDepth", 0)));
    assertThat(reply.get("exceptionDetails")).as(script).isNull();
    JsonObject json =
        send(
            "script.callFunction",
            Map.of(
                "functionDeclaration",
                "value => JSON.stringify(value) ?? 'null'",
                "arguments",
                List.of(reply.get("result")),
                "target",
                target,
                "awaitPromise",
                false));
    return JsonParser.parseString(json.getAsJsonObject("result").get("value").getAsString());
  }

  @Override
  boolean isComplaint(String event) {
    return event.equals("log.entryAdded");
  }

  @Override
  public void window(int width, int height) {
    send(
        "browsingContext.setViewport",
        Map.of("context", tab, "viewport", Map.of("width", width, "height", height)));
  }

  @Override
  public void key(Key key) {
    perform(
        Map.of(
            "type",
            "key",
            "id",
            "keys",
            "actions",
            List.of(
                Map.of("type", "keyDown", "value", key.character),
                Map.of("type", "keyUp", "value", key.character))));
  }

  @Override
  public void drag(boolean byTouch, int fromX, int fromY, int toX, int toY) {
    String pointer = byTouch ? "touch" : "mouse";
    List<Map<String, Object>> actions =
        List.of(
            Map.of("type", "pointerMove", "x", fromX, "y", fromY),
            Map.of("type", "pointerDown", "button", 0),
            Map.of("type", "pointerMove", "x", toX, "y", toY),
            Map.of("type", "pointerUp", "button", 0));
    perform(
        Map.of(
            "type",
            "pointer",
            "id",
            pointer,
            "parameters",
            Map.of("pointerType", pointer),
            "actions",
            actions));
  }

  private void perform(Map<String, Object> source) {
    send("input.performActions", Map.of("context", tab, "actions", List.of(source)));
  }

  @Override
  public byte[] screenshot() {
    return data(send("browsingContext.captureScreenshot", Map.of("context", tab)));
  }

  @Override
  public byte[] print() {
    return data(send("browsingContext.print", Map.of("context", tab)));
  }
}
