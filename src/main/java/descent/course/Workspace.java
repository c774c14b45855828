package descent.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import descent.io.BadInput;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The folder that holds {@code exercises/}, and the tool's own files under {@code .descent/}. */
public record Workspace(Path home) {
  public static final String EXERCISES = "exercises";
  public static final String SOLUTIONS = "solutions";

  /** Returns the launcher's folder or, for the bare jar, the nearest one with exercises. */
  public static Workspace locate() {
    String launcher = System.getProperty("descent.home");
    if (launcher != null) {
      return new Workspace(Path.of(launcher).toAbsolutePath().normalize());
    }
    Path here = Path.of("").toAbsolutePath();
    for (Path folder = here; folder != null; folder = folder.getParent()) {
      if (Files.isDirectory(folder.resolve(EXERCISES).resolve("descent"))) {
        return new Workspace(folder);
      }
    }
    return new Workspace(here);
  }

  public Path state(String name) {
    return home.resolve(".descent").resolve(name);
  }

  /** Resolves {@code --from}: the two trees' names mean this workspace's, from any folder. */
  public Folder folder(String name) {
    boolean own = name.equals(EXERCISES) || name.equals(SOLUTIONS);
    Path root = own ? home.resolve(name) : Path.of(name).toAbsolutePath().normalize();
    if (!Files.isDirectory(root)) {
      throw new BadInput(
          name.equals(EXERCISES)
              ? "There is no exercises folder here. Go to yours, or make one with: kata init DIR"
              : "There is no folder '" + name + "'. Give --from a folder that holds descent/.");
    }
    return new Folder(name.replaceFirst("(?<=.)[/\\\\]+$", ""), root);
  }

  /** Resolves {@code --from} for a command that only reads. */
  public SourceTree tree(String name) {
    return name.equals(SOLUTIONS)
        ? solutions()
            .orElseThrow(() -> new BadInput("This copy has no solutions. Use --from exercises."))
        : folder(name);
  }

  /** Returns the solutions at hand: a checkout's or else the jar's, and an instructor's own. */
  public Optional<SourceTree> solutions() {
    Map<String, String> found = new HashMap<>(Course.addedSolutions());
    boolean onDisk = Files.isDirectory(home.resolve(SOLUTIONS));
    if (onDisk || !isCheckout()) {
      for (Exercise exercise : Course.exercises()) {
        Optional<String> text =
            onDisk
                ? folder(SOLUTIONS).read(exercise)
                : Bundle.bytes(ToolJar.SOLUTIONS + exercise.file()).map(b -> new String(b, UTF_8));
        text.ifPresent(solution -> found.putIfAbsent(exercise.id(), solution));
      }
    }
    return found.isEmpty() && !onDisk
        ? Optional.empty()
        : Optional.of(SourceTree.of(SOLUTIONS, found));
  }

  public boolean isCheckout() {
    return Files.isDirectory(home.resolve("src/course"))
        && Files.isDirectory(home.resolve("src/main/java/descent/cli"));
  }
}
