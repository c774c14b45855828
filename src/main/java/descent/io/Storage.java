package descent.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** The tool's own records: progress, caches and the like. {@link Output} writes all else. */
public final class Storage {
  private Storage() {}

  public static void write(Path file, String text) {
    write(file, text.getBytes(UTF_8));
  }

  /** An interruption leaves the old content or the new, never half of either. */
  public static void write(Path file, byte[] bytes) {
    try (Draft draft = new Draft(file.toAbsolutePath().getParent())) {
      draft.write(file, bytes);
      draft.commit();
    }
  }

  /** Reads UTF-8, or what a byte-order mark names. A stray byte becomes U+FFFD. */
  public static Reader reader(InputStream in) throws IOException {
    BOMInputStream marked =
        BOMInputStream.builder()
            .setInputStream(in)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    return new InputStreamReader(marked, Charsets.toCharset(marked.getBOMCharsetName(), UTF_8));
  }

  public static String read(Path file) {
    try (Reader text = reader(Files.newInputStream(file))) {
      return IOUtils.toString(text);
    } catch (NoSuchFileException e) {
      throw new UncheckedIOException(e);
    } catch (IOException e) {
      throw new BadInput("Cannot read " + file + ". Make it a file that you can read.");
    }
  }

  /** Renames a record that cannot be read, so that it can be rebuilt and nothing is lost. */
  public static void setAside(Path file) {
    String name = file.getFileName().toString();
    Path kept = file.resolveSibling(name.replace(".json", ".damaged.json"));
    for (int n = 2; Files.exists(kept); n++) {
      kept = file.resolveSibling(name.replace(".json", ".damaged-" + n + ".json"));
    }
    try {
      Files.move(file, kept);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    System.err.println(file + " was damaged, so it is rebuilt. The old one is " + kept + ".");
  }

  /** Returns a name for some content, which changes whenever the content does. */
  public static String digest(String content) {
    return HexFormat.of().formatHex(sha256().digest(content.getBytes(UTF_8)));
  }

  public static String digest(Path file) throws IOException {
    MessageDigest hash = sha256();
    try (InputStream in = new DigestInputStream(Files.newInputStream(file), hash)) {
      in.transferTo(OutputStream.nullOutputStream());
    }
    return HexFormat.of().formatHex(hash.digest());
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
