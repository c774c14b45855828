package descent.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import descent.io.Storage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** What release 1f4971a wrote. Never regenerate these files: they stand for users' own. */
final class Release {
  static final Path FOLDER = Path.of("src/test/resources/releases/1f4971a").toAbsolutePath();

  private Release() {}

  static void copy(Path to, String... names) throws IOException {
    for (String name : names) {
      File from = FOLDER.resolve(name).toFile();
      FileUtils.copyToDirectory(from, to.toFile());
    }
  }

  static JsonElement json(Path file) {
    return JsonParser.parseString(Storage.read(file));
  }

  /**
   * Expects every field that the release gave, with its value. There may be more fields, and more
   * items at the end of a list. A field that is {@code reworded} need only be there.
   */
  static void expectKept(JsonElement now, JsonElement then, String path, String reworded) {
    assertThat(now).as(path).isNotNull();
    if (path.matches(".*\\.(" + reworded + ")")) {
      assertThat(now.getClass()).as(path).isEqualTo(then.getClass());
    } else if (then.isJsonObject()) {
      then.getAsJsonObject()
          .asMap()
          .forEach(
              (key, value) ->
                  expectKept(now.getAsJsonObject().get(key), value, path + "." + key, reworded));
    } else if (then.isJsonArray()) {
      JsonArray items = then.getAsJsonArray();
      assertThat(now.getAsJsonArray().size()).as(path).isGreaterThanOrEqualTo(items.size());
      for (int i = 0; i < items.size(); i++) {
        expectKept(now.getAsJsonArray().get(i), items.get(i), path + "[" + i + "]", reworded);
      }
    } else {
      assertThat(now).as(path).isEqualTo(then);
    }
  }
}
