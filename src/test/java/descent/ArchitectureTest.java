package descent;

import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import descent.course.Bundle;
import descent.course.Course;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  @Test
  void imports_point_one_way() {
    String[] chapters = Course.chapters().stream().map(c -> "descent." + c).toArray(String[]::new);
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .withOptionalLayers(true)
        .layer("cli")
        .definedBy("descent.cli..")
        .layer("tutor")
        .definedBy("descent.tutor..")
        .layer("grading")
        .definedBy("descent.grading..")
        .layer("runner")
        .definedBy("descent.runner..")
        .layer("course")
        .definedBy("descent.course..")
        .layer("lab")
        .definedBy("descent.lab..")
        .layer("io")
        .definedBy("descent.io..")
        .layer("core")
        .definedBy("descent.core..")
        .layer("tree")
        .definedBy(chapters)
        .whereLayer("cli")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("tree")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("tutor")
        .mayOnlyAccessLayers("runner", "course", "core", "io")
        .whereLayer("grading")
        .mayOnlyAccessLayers("runner", "course", "io")
        .whereLayer("runner")
        .mayOnlyAccessLayers("course", "io")
        .whereLayer("course")
        .mayOnlyAccessLayers("io")
        .whereLayer("io")
        .mayNotAccessAnyLayer()
        .whereLayer("lab")
        .mayOnlyAccessLayers("core", "io")
        .whereLayer("tree")
        .mayOnlyAccessLayers("core")
        .whereLayer("core")
        .mayNotAccessAnyLayer()
        .check(new ClassFileImporter().importPath(Bundle.location()));
  }
}
