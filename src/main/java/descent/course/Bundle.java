package descent.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Optional;

/** The files that ship inside the tool. */
public final class Bundle {
  private Bundle() {}

  /** Returns the tool's jar, or its folder of classes when it runs under Maven. */
  public static Path location() {
    try {
      return Path.of(Bundle.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Returns a text that changes whenever the tool is rebuilt, to date what it has cached. */
  public static String edition() {
    File file = location().toFile();
    return file.length() + "-" + file.lastModified();
  }

  public static Optional<byte[]> bytes(String name) {
    try (InputStream in = Bundle.class.getResourceAsStream("/" + name)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String text(String name) {
    return new String(
        bytes(name).orElseThrow(() -> new IllegalStateException(name + " is not in the jar")),
        UTF_8);
  }
}
