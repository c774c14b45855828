package descent.grading;

import descent.Jar;
import descent.io.Storage;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.assertj.core.api.Assertions;

/** A folder with a download in class/, and its results in grade/. */
record Classroom(Path home) {
  void write(String file, String text) {
    Storage.write(home.resolve(file), text);
  }

  String read(String result) {
    return Storage.read(home.resolve("grade/" + result));
  }

  List<String> rows(String result) {
    return read(result).lines().skip(1).toList();
  }

  /** Returns what was printed. */
  String grade(String... flags) {
    Jar.Run run =
        Jar.run(home, ArrayUtils.addAll(new String[] {"grade", "--class", "class"}, flags));
    Assertions.assertThat(run.status()).as(run.err()).isZero();
    return run.out();
  }
}
