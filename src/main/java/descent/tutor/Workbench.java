package descent.tutor;

import descent.course.BadInput;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.course.Workspace;
import descent.runner.CompileError;
import descent.runner.LoadedTree;
import java.util.List;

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
