package descent.checks.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.zip.ZipFile;

/**
 * A rule that is yours to work out. The checks get it from the tool, so that no source shows it.
 */
public final class KeptRule {
  private static final String TOOL = "tool/descent.jar";

  private KeptRule() {}

  public static String of(String id) {
    try (ZipFile tool = new ZipFile(TOOL);
        Reader index =
            new InputStreamReader(tool.getInputStream(tool.getEntry("course/index.json")), UTF_8)) {
      for (JsonElement entry : JsonParser.parseReader(index).getAsJsonArray()) {
        JsonObject exercise = entry.getAsJsonObject();
        if (exercise.get("id").getAsString().equals(id)) {
          return exercise.getAsJsonObject("optimizer").get("lines").getAsString();
        }
      }
    } catch (IOException e) {
      throw new IllegalStateException(
          "Run these checks from the folder that holds " + TOOL + ".", e);
    }
    throw new IllegalStateException(
        TOOL + " has no exercise " + id + ". Put back the one that was handed out.");
  }
}
