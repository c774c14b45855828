package descent.grading.intake;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * A file that was handed in, on disk or inside a zip.
 *
 * @param path within the upload, with forward slashes
 */
public record Item(String path, long size, Opener opener) {
  interface Opener {
    InputStream open() throws IOException;
  }

  /** Takes the name from the URI, which has it intact whatever the locale. */
  static String nameOf(Path file) {
    return file.toAbsolutePath()
        .normalize()
        .toUri()
        .getPath()
        .replaceAll("/$", "")
        .replaceAll(".*/", "");
  }

  static Item of(String path, Path file) throws IOException {
    return new Item(path, Files.size(file), () -> Files.newInputStream(file));
  }

  /** Reads an entry as it is needed. Nothing is ever unpacked to the path that an entry names. */
  static Item of(ZipFile zip, ZipEntry entry) {
    return new Item(
        entry.getName().replace('\\', '/'), entry.getSize(), () -> zip.getInputStream(entry));
  }

  /** Opens a zip whose names may predate UTF-8. */
  public static ZipFile openZip(Path file) throws IOException {
    return new ZipFile(file.toFile(), Charset.forName("IBM437"));
  }

  Item at(String other) {
    return new Item(other, size, opener);
  }

  String name() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  boolean isZip() {
    return path.toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  boolean leavesItsFolder() {
    return path.matches("(?s)/.*|[A-Za-z]:.*|(.*/)?\\.\\.(/.*)?");
  }

  /** Says whether a file or folder is one that tools leave behind, rather than a student's work. */
  static boolean isClutter(String name) {
    return (name.startsWith(".") && !name.matches("\\.\\.?"))
        || name.equals("__MACOSX")
        || name.equals("target");
  }
}
