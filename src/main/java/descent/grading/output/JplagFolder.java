package descent.grading.output;

import descent.course.Exercise;
import descent.course.SourceTree;
import descent.io.Output;
import java.io.IOException;
import java.util.Collection;

/** JPlag's input: a folder for each student who began, and the stubs as base code. */
final class JplagFolder {
  static final String NAME = "jplag";

  private final Output out;
  private final Collection<Exercise> assigned;

  JplagFolder(Output out, Collection<Exercise> assigned) {
    this.out = out;
    this.assigned = assigned;
  }

  void add(String folder, SourceTree files) {
    for (Exercise exercise : assigned) {
      files
          .read(exercise)
          .filter(text -> !exercise.isUntouched(text) && !SourceTree.isTooLong(text))
          .ifPresent(text -> write("submissions/" + folder, exercise, text));
    }
  }

  /** Adds the base code, and has what is left of an earlier run removed. */
  void finish() throws IOException {
    assigned.forEach(exercise -> write("base", exercise, exercise.stub()));
    out.clear(NAME + "/");
  }

  private void write(String folder, Exercise exercise, String text) {
    out.write(NAME + "/" + folder + "/" + exercise.fileName(), text);
  }
}
