package descent.tutor;

import descent.course.BadInput;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.course.Workspace;
import descent.runner.CompileError;
import descent.runner.LoadedTree;
import descent.runner.Status;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Hands a tree's code to the commands that run it, rather than check it. */
public final class Workbench {
  private final Workspace workspace;
  private final SourceTree tree;

  /** With {@code from} null, takes the solutions where they exist. */
  public Workbench(Workspace workspace, String from) {
    this.workspace = workspace;
    this.tree =
        from == null
            ? workspace.solutions().orElseGet(() -> workspace.tree(Workspace.EXERCISES))
            : workspace.tree(from);
  }

  public String name() {
    return tree.name();
  }

  /** Returns the ids of those that do not pass. The solutions are taken on trust, for speed. */
  public List<String> unsolved(List<Exercise> exercises) {
    boolean trusted = tree.name().equals(Workspace.SOLUTIONS);
    try (Session session = new Session(workspace, tree, 1)) {
      return exercises.stream()
          .filter(exercise -> trusted ? tree.read(exercise).isEmpty() : !session.isSolved(exercise))
          .map(Exercise::id)
          .toList();
    }
  }

  /** Says why an exercise's code cannot run here. Code that is merely wrong can. */
  public Optional<String> obstacle(Exercise exercise) {
    if (tree.name().equals(Workspace.SOLUTIONS) && tree.read(exercise).isPresent()) {
      return Optional.empty();
    }
    try (Session session = new Session(workspace, tree, 1)) {
      String status = session.standing(exercise).status();
      return Set.of(Status.PASSED.label(), Status.FAILED.label()).contains(status)
          ? Optional.empty()
          : Optional.of(
              "The code in %s is not shown: its status is %s. See ./kata check %s"
                  .formatted(tree.name(), status, exercise.id()));
    }
  }

  /** Compiles an exercise with its parts, and loads them into this process. */
  public LoadedTree load(Exercise exercise) {
    try {
      return LoadedTree.load(
          tree.readWithParts(exercise), workspace.state("cache/" + exercise.id() + ".classes"));
    } catch (CompileError e) {
      throw new BadInput(e.getMessage());
    }
  }
}
