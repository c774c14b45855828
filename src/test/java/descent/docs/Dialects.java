package descent.docs;

import com.google.gson.Gson;
import com.google.gson.reflect.TypeToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.Yaml;

/** {@code dialects.yaml}: how each library spells each family of rules. */
record Dialects(Map<String, String> libraries, Map<String, Family> families) {
  /** A row is a form's name, and the library's defaults. */
  record Family(String note, Map<String, List<String>> forms, Map<String, List<String>> rows) {}

  static Dialects read() {
    return fromYaml("dialects.yaml", new TypeToken<Dialects>() {});
  }

  static <T> T fromYaml(String name, TypeToken<T> type) {
    try {
      Object tree = new Yaml().load(Files.readString(Path.of("src/test/resources", name)));
      return new Gson().fromJson(new Gson().toJsonTree(tree), type);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
