package descent.course;

import descent.io.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/** A source tree on disk. */
public record Folder(String name, Path root) implements SourceTree {
  public Path fileOf(Exercise exercise) {
    return root.resolve(exercise.file());
  }

  @Override
  public Optional<String> read(Exercise exercise) {
    try (InputStream in = Files.newInputStream(fileOf(exercise))) {
      return Optional.of(SourceTree.decode(in));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    } catch (IOException e) {
      throw new BadInput("Cannot read " + pathOf(exercise) + ". Make it a file that you can read.");
    }
  }
}
