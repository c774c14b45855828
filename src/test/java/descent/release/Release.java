package descent.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import descent.io.Storage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** What each release wrote. Never regenerate these files: they stand for users' own. */
enum Release {
  FIRST("1f4971a", 30),
  SECOND("d103250", 62);

  private final String commit;
  final int exercises;

  Release(String commit, int exercises) {
    this.commit = commit;
    this.exercises = exercises;
  }

  Path file(String name) {
    return Path.of("src/test/resources/releases", commit, name).toAbsolutePath();
  }

  void copy(Path to, String... names) throws IOException {
    for (String name : names) {
      FileUtils.copyToDirectory(file(name).toFile(), to.toFile());
    }
  }

  /** Returns the ids of its exercises, in order. */
  List<String> ids() {
    return json(file("printed/list.json"))
        .getAsJsonObject()
        .getAsJsonArray("exercises")
        .asList()
        .stream()
        .map(Release::idOf)
        .toList();
  }

  static String idOf(JsonElement exercise) {
    return exercise.getAsJsonObject().get("id").getAsString();
  }

  static JsonElement json(Path file) {
    return JsonParser.parseString(Storage.read(file));
  }

  /**
   * Expects every field that the release gave, with its value. There may be more fields, and more
   * items at the end of a list. A field that is {@code reworded} need only be there, and one that
   * was null may have gained a value.
   */
  static void expectKept(JsonElement now, JsonElement then, String path, String reworded) {
    assertThat(now).as(path).isNotNull();
    if (then.isJsonNull()) {
      return;
    }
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
