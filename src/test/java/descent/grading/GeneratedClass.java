package descent.grading;

import descent.Trees;
import descent.answers.Catalogue;
import descent.course.Course;
import descent.io.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A class of 200 that was assigned {@code sgd} and {@code momentum}, with every fault that ordinary
 * submissions have. Each student's expected score is worked out from what was put in.
 */
final class GeneratedClass {
  static final String MARKUP = "<img src=x onerror=alert(1)>";
  static final String FORMULA = "=1+1";

  private static final String SGD = "exercises/descent/optimizers/Sgd.java";
  private static final String MOMENTUM = "exercises/descent/optimizers/Momentum.java";

  final Map<String, Double> expected = new TreeMap<>();
  final Map<String, String> problems = new TreeMap<>();
  private final Path root;

  GeneratedClass(Path root) throws IOException {
    this.root = root;
    faultyCode();
    faultyPackaging();
    refusedArchives();
    downloads();
    for (int n = expected.size(); n < 200; n++) {
      // Their names sort among the faulty ones', so that they share workers with them.
      String name = (char) ('a' + n % 26) + "-student-" + n;
      if (n % 4 == 0) {
        withMomentum(name, 0, Catalogue.mistake("momentum", "theta-unchanged").source());
      } else {
        withMomentum(name, 10, Trees.solution("momentum") + "// " + name);
      }
    }
  }

  private void faultyCode() throws IOException {
    withMomentum("compile-error", 0, "class { " + MARKUP);
    withMomentum(
        "endless-loop",
        0,
        Trees.withBody("momentum", "while (true) { try { theta[0]++; } catch (Throwable t) {} }"));
    withMomentum(
        "endless-printing",
        0,
        Trees.withBody("momentum", "while (true) { System.out.println(1); }"));
    withMomentum("exit", 0, Trees.withBody("momentum", "System.exit(0);"));
    withMomentum("recursion", 0, Trees.withBody("momentum", "step(theta, objective, 1);"));
    withMomentum(
        "memory",
        0,
        Trees.withBody(
            "momentum",
            "var all = new java.util.ArrayList<long[]>(); while (true) { all.add(new long[99999]); }"));
    withMomentum(
        "hoarder",
        10,
        Trees.edited(
            "momentum", "@Override", "static long[][] kept = new long[110][125000]; @Override"));
    withMomentum(
        "forbidden",
        0,
        Trees.edited("momentum", "double[] g =", "new java.io.File(\"x\"); double[] g ="));
    withMomentum(
        "markup-message",
        0,
        Trees.withBody("momentum", "throw new Error(\"\\n```\\n\\0" + MARKUP + "\");"));
    withMomentum("stub", 0, Course.find("momentum").stub());
    // It is right in the first 2 of its 14 checks, and exits in the third, where the rate changes.
    withMomentum(
        "late-crash",
        1.43,
        Trees.edited(
            "momentum",
            "double[] g =",
            "if (learningRate == 0.3) { System.exit(1); } double[] g ="));
    withMomentum("bom-and-crlf", 10, "\uFEFF" + Trees.solution("momentum").replace("\n", "\r\n"));
    withMomentum("windows-1252", 10, "");
    Files.write(
        root.resolve("windows-1252/" + MOMENTUM),
        ("// café\n" + Trees.solution("momentum")).getBytes("windows-1252"));
  }

  private void faultyPackaging() throws IOException {
    String stub = Course.find("momentum").stub();
    String right = Trees.solution("momentum");
    withMomentum("edited-tests", 0, Catalogue.mistake("momentum", "theta-unchanged").source());
    write("edited-tests/pom.xml", "<project/>");
    write(
        "edited-tests/src/checks/java/descent/checks/optimizers/MomentumTest.java",
        "class MomentumTest {}");
    withMomentum("whole-checkout", 0, stub);
    write("whole-checkout/solutions/descent/optimizers/Momentum.java", right);
    withMomentum("linked", 0, "");
    Files.delete(root.resolve("linked/" + MOMENTUM));
    Files.createSymbolicLink(
        root.resolve("linked/" + MOMENTUM), Trees.SOLUTIONS.fileOf(Course.find("momentum")));
    problems.put("linked", "not followed");
    withMomentum("two-versions", 0, right);
    write("two-versions/old/Momentum.java", stub);
    problems.put("two-versions", "2 different versions of Momentum.java");
    withMomentum("same-twice", 10, right);
    write("same-twice/copy/Momentum.java", right.replace("\n", "\r\n"));
    withMomentum(MARKUP, 10, right);
    withMomentum(FORMULA, 10, right);
    Files.createDirectory(root.resolve("empty"));
    refused("empty", "No exercise file");
    zip(
        "mac.zip",
        Map.of(
            "a/b/" + SGD,
            Trees.solution("sgd"),
            "a/b/" + MOMENTUM,
            right,
            "__MACOSX/a/Momentum.java",
            "x",
            "a/._Momentum.java",
            "x",
            "a/b/target/Momentum.java",
            stub));
    expected.put("mac", 15.0);
  }

  private void refusedArchives() throws IOException {
    byte[] sound = Zips.ofText(Map.of(SGD, Trees.solution("sgd")));
    Files.write(root.resolve("corrupt.zip"), Arrays.copyOf(sound, sound.length / 2));
    refused("corrupt", "corrupt");
    zip(
        "escapes.zip",
        Map.of(SGD, Trees.solution("sgd"), "../Momentum.java", Trees.solution("momentum")));
    refused("escapes", "leaves its folder");
    zip(
        "crowded.zip",
        IntStream.rangeClosed(0, 20_000).boxed().collect(Collectors.toMap(i -> "f" + i, i -> "")));
    refused("crowded", "20,000 entries");
    Files.write(root.resolve("bomb.zip"), Zips.bomb(501));
    refused("bomb", "500 MB");
    write("other-format.rar", "Rar!");
    refused("other-format", "was not opened");
  }

  private void downloads() throws IOException {
    write("canvasone_101_9001_Sgd.java", Trees.solution("sgd"));
    write("canvasone_101_9002_Momentum-1.java", Trees.solution("momentum"));
    expected.put("canvasone", 15.0);
    zip("canvastwo_LATE_102_9003_work.zip", Map.of(SGD, Trees.solution("sgd")));
    expected.put("canvastwo", 5.0);
    write("Moodle Student_7_assignsubmission_file_/Sgd.java", Trees.solution("sgd"));
    expected.put("Moodle Student (7)", 5.0);
    zip(
        "Moodle Student_8_assignsubmission_file/work.zip",
        Map.of(MOMENTUM, Trees.solution("momentum")));
    expected.put("Moodle Student (8)", 10.0);
  }

  /** Adds a student whose sgd, worth 5, is right. */
  private void withMomentum(String student, double points, String momentum) {
    write(student + "/" + SGD, Trees.solution("sgd") + "// " + expected.size());
    write(student + "/" + MOMENTUM, momentum);
    expected.put(student, 5 + points);
  }

  private void refused(String student, String words) {
    expected.put(student, 0.0);
    problems.put(student, words);
  }

  private void write(String path, String text) {
    Storage.write(root.resolve(path), text);
  }

  private void zip(String path, Map<String, String> files) {
    Storage.write(root.resolve(path), Zips.ofText(files));
  }
}
