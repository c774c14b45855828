package descent.grading;

import descent.Trees;
import descent.course.Workspace;
import descent.grading.intake.Enrolment;
import descent.grading.intake.Upload;
import descent.grading.marks.Grade;
import descent.grading.marks.Settings;
import descent.io.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Grades one student's files in this process. */
final class Graded {
  private Graded() {}

  /** Adds the sources, by id, to work/ in the folder. The results go to out/. */
  static Grade in(Path home, String settings, Map<String, String> sources) throws IOException {
    Files.writeString(home.resolve(Settings.FILE), settings);
    sources.forEach((id, source) -> Trees.write(home.resolve("work"), id, source));
    try (Grader grader = new Grader(Settings.load(new Workspace(home), null))) {
      return grader.grade(
          Enrolment.of(Upload.of(home.resolve("work"))),
          home.resolve("out"),
          Inputs.NONE,
          marks -> {});
    }
  }
}
