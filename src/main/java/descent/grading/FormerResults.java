package descent.grading;

import descent.grading.intake.Enrolment;
import descent.grading.marks.ClassSummary;
import descent.grading.marks.Grade;
import descent.grading.output.ResultFolder;
import descent.io.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The folders of an earlier run whose students have left, or now go by another name. */
final class FormerResults {
  private final Map<String, String> folders;
  private final Map<Path, String> owners = new TreeMap<>();

  /** {@code folders} gives this run's folder for each student. */
  FormerResults(Path out, Map<String, String> folders, boolean regrading) throws IOException {
    this.folders = folders;
    try (Stream<Path> children = regrading ? Files.list(out) : Stream.empty()) {
      children
          .filter(child -> Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS))
          .filter(child -> !folders.containsValue(child.getFileName().toString()))
          .forEach(this::add);
    }
  }

  private void add(Path folder) {
    String name = folder.getFileName().toString();
    Grade.read(folder.resolve(Grade.FILE))
        .map(Grade::student)
        .filter(found -> name.equals(found) || name.endsWith(ClassGrader.suffixOf(found)))
        .ifPresent(student -> owners.put(folder, student));
  }

  /** Finds a student's, also from before a roster gave them their name. */
  Optional<Path> of(Enrolment student) {
    return Stream.of(student.student(), student.upload().origin().name())
        .flatMap(name -> owners.keySet().stream().filter(folder -> owners.get(folder).equals(name)))
        .findFirst();
  }

  void remove(Inputs inputs, ClassSummary summary) throws IOException {
    for (Map.Entry<Path, String> former : owners.entrySet()) {
      Path folder = former.getKey();
      try (ResultFolder results = new ResultFolder(folder, inputs)) {
        results.remove();
      }
      if (!folders.containsKey(former.getValue())) {
        summary.addFormer(former.getValue(), Optional.of(folder).filter(Files::exists));
      }
    }
  }
}
