package descent.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import descent.Jar;
import descent.Trees;
import descent.course.Bundle;
import descent.course.Course;
import java.io.File;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BundlerTest {
  @TempDir Path project;

  @Test
  void with_no_solutions_the_stubs_come_from_what_is_committed() throws Exception {
    FileUtils.copyDirectory(new File("src/course"), project.resolve("src/course").toFile());
    Trees.writeStubs(project);
    Trees.write(project.resolve("exercises"), "sgd", Trees.solution("sgd"));
    String commit =
        "git init -q; git add .; git -c user.name=t -c user.email=t@localhost commit -qm t";
    Jar.run(new ProcessBuilder("sh", "-c", commit).directory(project.toFile()), "");
    Trees.write(project.resolve("exercises"), "adam", "class {");
    Path out = project.resolve("out");
    Bundler.main(new String[] {project.toString(), out.toString(), out.toString()});
    assertThat(out.resolve(Course.INDEX)).content(UTF_8).isEqualTo(Bundle.text(Course.INDEX));
  }
}
