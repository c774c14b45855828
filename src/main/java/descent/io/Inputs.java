package descent.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The files and folders that a command reads, and so must never write to. */
public final class Inputs {
  public static final Inputs NONE = new Inputs(List.of());

  private final Map<Path, Path> byRealPath = new HashMap<>();

  /** Nulls, from options that were not given, are passed over. */
  public Inputs(Collection<Path> paths) {
    paths.stream().filter(Objects::nonNull).forEach(path -> byRealPath.put(real(path), path));
  }

  /** Follows every link, as far along the path as exists. */
  public static Path real(Path path) {
    Path absolute = path.toAbsolutePath();
    try {
      return Files.exists(absolute) || absolute.getParent() == null
          ? absolute.toRealPath()
          : real(absolute.getParent()).resolve(absolute.getFileName()).normalize();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Refuses a place that is one of the inputs or lies in one, under whatever name. */
  public void keepOut(Path target) {
    Path real = real(target);
    for (Path above = real; above != null; above = above.getParent()) {
      Path input = byRealPath.get(above);
      if (input != null) {
        throw new BadInput(
            "%s %s the input %s, which is never modified. Choose another place for the output."
                .formatted(target, above.equals(real) ? "is" : "is inside", input));
      }
    }
  }
}
