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

  /** Returns the checkout's solutions or, away from a checkout, any that the jar holds. */
  public Optional<SourceTree> solutions() {
    if (Files.isDirectory(home.resolve(SOLUTIONS))) {
      return Optional.of(folder(SOLUTIONS));
    }
    Map<String, String> bundled = new HashMap<>();
    if (!isCheckout()) {
      for (Exercise exercise : Course.exercises()) {
        Bundle.bytes("course/solutions/" + exercise.file())
            .ifPresent(bytes -> bundled.put(exercise.id(), new String(bytes, UTF_8)));
      }
    }
    return bundled.isEmpty() ? Optional.empty() : Optional.of(SourceTree.of(SOLUTIONS, bundled));
  }

  public boolean isCheckout() {
    return Files.exists(home.resolve("src/course/exercises.json"));
  }
}
