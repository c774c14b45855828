package descent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import descent.io.Storage;
import java.nio.file.Path;

/** Holds committed files to their generators. With -Dregenerate it rewrites them instead. */
public final class Generated {
  public static final boolean REGENERATE = Boolean.getBoolean("regenerate");

  private Generated() {}

  public static void expect(Path file, String content) {
    if (REGENERATE) {
      Storage.write(file, content);
    }
    Class<?> test =
        StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).getCallerClass();
    assertThat(file)
        .as("%s is stale. Run: mvn test -Dtest=%s -Dregenerate", file, test.getSimpleName())
        .usingCharset(UTF_8)
        .hasContent(content);
  }
}
