package descent;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import descent.course.Bundle;
import descent.course.Course;
import descent.course.Exercise;
import descent.io.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses CLASSES = new ClassFileImporter().importPath(Bundle.location());

  @ParameterizedTest
  @CsvSource({
    "core, ''",
    "io, ''",
    "rules, ''",
    "subjects, core rules",
    "judging, core io rules subjects",
    "lab, core io rules",
    "course, core io rules",
    "edits, ''",
    "runner, io judging course",
    "diagnosis, core io rules judging course edits runner",
    "scenes, core io rules lab course diagnosis",
    "quiz, core io rules judging course edits runner diagnosis scenes",
    "worker, io judging course runner diagnosis scenes quiz",
    "authoring, io rules course runner diagnosis scenes worker",
    "tutor, core io rules judging course runner diagnosis scenes quiz worker",
    "play, core io rules lab course runner scenes worker tutor",
    "identify, io rules course diagnosis",
    "grading, io rules judging course runner diagnosis scenes worker"
  })
  void imports_point_one_way(String room, String mayUse) {
    expectToUseOnly(room, room + " " + mayUse);
  }

  @Test
  void the_exercises_use_only_core_and_each_other() {
    List<String> chapters = Course.chapters().stream().map(Exercise::packageOf).toList();
    chapters.forEach(
        chapter -> expectToUseOnly(chapter, "core subjects " + String.join(" ", chapters)));
  }

  @Test
  void no_package_within_a_room_depends_on_itself_through_another() {
    slices().matching("descent.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @ParameterizedTest
  @CsvSource({"net.jqwik.engine.., JqwikInternals", "org.jacoco..internal.., JacocoInternals"})
  void one_class_reaches_into_each_library(String internals, String only) {
    noClasses()
        .that()
        .doNotHaveSimpleName(only)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(internals)
        .check(CLASSES);
  }

  @Test
  void no_two_classes_of_the_tool_share_a_name() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      assertThat(files.filter(Files::isRegularFile).map(Path::getFileName)).doesNotHaveDuplicates();
    }
  }

  @Test
  void only_the_two_experiments_name_an_exercise() throws IOException {
    String ids = Course.exercises().stream().map(Exercise::id).collect(Collectors.joining("|"));
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      assertThat(files.filter(Files::isRegularFile))
          .filteredOn(file -> !file.toString().matches(".*(.lab.|GridCommand|RaceCommand).*"))
          .allSatisfy(
              file ->
                  // The commands of those names are no exercises.
                  assertThat(Storage.read(file).replaceAll("\"(grid|race)\"", ""))
                      .as(file.toString())
                      .doesNotContainPattern("\"(" + ids + ")\""));
    }
  }

  private static void expectToUseOnly(String room, String names) {
    String allowed = String.join("|", names.strip().split(" "));
    noClasses()
        .that()
        .resideInAPackage("descent." + room + "..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("descent\\.(?!(" + allowed + ")\\.).*")
        .check(CLASSES);
  }
}
