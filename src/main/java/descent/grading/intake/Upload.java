package descent.grading.intake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * One student's hand-in, not yet opened.
 *
 * @param folders on disk
 * @param items loose files, zips included
 */
public record Upload(String student, Origin origin, List<Path> folders, List<Item> items) {
  /** Takes a folder, a zip or a single source file. */
  public static Upload of(Path path) throws IOException {
    String name = Item.nameOf(path);
    return Files.isDirectory(path)
        ? new Upload(name, Origin.plain(name), List.of(path), List.of())
        : new Upload(
            name.replaceFirst("(?i)\\.zip$", ""),
            Origin.plain(name),
            List.of(),
            List.of(Item.of(name, path)));
  }

  Upload under(String name) {
    return new Upload(name, origin, folders, items);
  }

  public boolean isEmpty() {
    return folders.isEmpty() && items.isEmpty();
  }
}
