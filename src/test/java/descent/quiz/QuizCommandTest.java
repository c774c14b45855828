package descent.quiz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.Gson;
import com.google.gson.JsonParser;
import descent.Jar;
import descent.Proof;
import descent.Trees;
import descent.course.Course;
import descent.course.SourceTree;
import descent.course.Workspace;
import descent.io.Storage;
import descent.tutor.Missed;
import descent.tutor.Practice;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

class QuizCommandTest {
  @TempDir Path home;

  private List<Exam.Sheet> sheetsIn(String folder) {
    return List.of(
        new Gson()
            .fromJson(
                JsonParser.parseString(Storage.read(home.resolve(folder + "/quiz.json")))
                    .getAsJsonObject()
                    .get("sheets"),
                Exam.Sheet[].class));
  }

  private static String find(Path xml, String path) throws Exception {
    Document document =
        DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(Files.newInputStream(xml));
    return XPathFactory.newInstance().newXPath().evaluate(path, document);
  }

  @Proof
  @Test
  void a_class_gets_sheets_that_differ_with_keys_and_pools() throws Exception {
    Storage.write(home.resolve("roster.csv"), "name,id\n<b>One</b>,1\nTwo,2\nThree,3\n");
    Storage.write(home.resolve("class/1/Sgd.java"), Trees.solution("sgd"));
    Jar.Run run =
        Jar.run(
            home,
            "quiz sgd --out quiz --roster roster.csv --class class --count 4 --seed 987654321"
                .split(" "));
    assertThat(run.out()).as(run.err()).contains("Wrote 3 sheets", "Three; Two.");

    List<Exam.Sheet> sheets = sheetsIn("quiz");
    assertThat(sheets).extracting(Exam.Sheet::student).containsExactlyInAnyOrder("1", "2", "3");
    assertThat(sheets.get(0).questions())
        .map(question -> question.kind().label())
        .containsExactly(
            "trace", "find the slip", "name the rule", "predict", "own code", "own code");
    assertThat(sheets).map(sheet -> sheet.questions().size()).containsOnly(6);
    assertThat(sheets).map(sheet -> sheet.questions().get(0).text()).doesNotHaveDuplicates();
    assertThat(Storage.read(home.resolve("quiz/sheets.html")))
        .contains("&lt;b&gt;One")
        .doesNotContain("987654321", "<b>One", "Work the lines");
    assertThat(Storage.read(home.resolve("quiz/keys.html")))
        .contains("987654321", "Work the lines");

    Path moodle = home.resolve("quiz/moodle.xml");
    assertThat(find(moodle, "count(//question[@type='category'])")).isEqualTo("4");
    assertThat(find(moodle, "count(//question[@type='multichoice'])")).isEqualTo("40");
    assertThat(
            find(moodle, "count(//question[@type!='category'][count(answer[@fraction='100'])!=1])"))
        .isEqualTo("0");
    try (FileSystem zip = FileSystems.newFileSystem(home.resolve("quiz/canvas-qti.zip"))) {
      Path canvas = zip.getPath(find(zip.getPath("imsmanifest.xml"), "//file/@href"));
      assertThat(find(canvas, "count(//section[selection_ordering])")).isEqualTo("4");
      assertThat(find(canvas, "count(//item[.//varequal = .//response_label/@ident])"))
          .isEqualTo("40");
      assertThat(find(canvas, "(//mattext)[1]"))
          .isEqualTo(find(moodle, "(//questiontext/text)[1]"))
          .startsWith("<p>This is the rule of sgd");
      assertThat(Double.parseDouble(find(canvas, "(//vargte)[1]")))
          .isCloseTo(Double.parseDouble(find(moodle, "(//answer/text)[1]")) - 0.005, within(1e-9));
    }
  }

  @Proof
  @Test
  void a_private_rule_is_quizzed_and_a_student_who_joins_changes_no_other_sheet() {
    // The chapter has the name of one of the tool's packages, as a released course could.
    Storage.write(
        home.resolve("mine/quiz/own/exercise.yaml"),
        "title: Own\nclass: Own\nderive: true\nrule: |\n  s <- s + abs(g)\n  theta <- theta - eta*g/s\n");
    Storage.write(home.resolve("two.csv"), "name\nOne\nTwo\n");
    Storage.write(home.resolve("three.csv"), "name\nAnother\nOne\nTwo\n");
    for (String size : List.of("two", "three")) {
      Jar.run(
          home,
          "quiz own --course mine --count 1 --seed 5 --out %s --roster %<s.csv"
              .formatted(size)
              .split(" "));
    }
    Function<Exam.Sheet, String> text = sheet -> sheet.name() + sheet.questions().get(0).text();
    assertThat(sheetsIn("three"))
        .map(text)
        .containsAll(sheetsIn("two").stream().map(text).toList());
    SmallCase given = sheetsIn("two").get(0).questions().get(0).given();
    double theta = given.theta();
    double sum = 0;
    for (double g : given.gradients()) {
      sum += Math.abs(g);
      theta -= given.rate() * g / sum;
    }
    assertThat(sheetsIn("two").get(0).questions().get(0).answer().getAsDouble())
        .isCloseTo(theta, within(1e-6));

    assertThat(Jar.run(home, "check", "own", "--course", "mine", "--from", "solutions").status())
        .isZero();
    Trees.writeStubs(home);
    Jar.run(home, "quiz", "own", "--course", "mine").expectRefusal("nothing to ask");
  }

  @Test
  void bad_usage_names_the_next_step() {
    Trees.writeStubs(home);
    Storage.write(home.resolve("roster.csv"), "name\nOne\n");
    Jar.run(home, "quiz").expectRefusal("nothing to ask", "Solve an exercise");
    Jar.run(home, "quiz", "--out", "quiz").expectRefusal("--roster");
    Jar.run(home, "quiz", "sgd", "--count", "0").expectRefusal("from 1 to 50");
    Jar.run(home, "quiz", "grid", "--out", "quiz", "--roster", "roster.csv")
        .expectRefusal("Name some others");
    assertThat(home.resolve("quiz")).doesNotExist();
  }

  private String practise(String typed, List<Question.Kind> first) throws IOException {
    StringWriter said = new StringWriter();
    new Practice(
            dealer(),
            new Missed(new Workspace(home)),
            new BufferedReader(new StringReader(typed)),
            new PrintWriter(said))
        .run(1, first, new Random(1));
    return said.toString();
  }

  private static Dealer dealer() {
    return new Dealer(
        List.of(Course.find("momentum")),
        SourceTree.of("none", Map.of()),
        (exercise, tree, request) -> List.of(),
        1);
  }

  @Test
  void a_kind_that_is_missed_is_explained_and_comes_back_until_it_is_answered() throws IOException {
    Question trace = dealer().next(Question.Kind.TRACE, new Random(1)).orElseThrow().question();
    Question.Miss miss = trace.misses().get(0);
    assertThat(practise("what\n" + miss.answer() + "\n?\n", List.of()))
        .contains(
            "✗ No.", "Question 2: trace, once more", "0 of 2 right. Next time begins with: trace")
        .containsIgnoringWhitespaces(miss.says());
    List<Question.Kind> missed = new Missed(new Workspace(home)).kinds();
    assertThat(missed).containsExactly(Question.Kind.TRACE);

    assertThat(practise(trace.answer().toString().replace('.', ',') + "\n", missed))
        .contains("which you missed last time", "✓ Right.");
    assertThat(new Missed(new Workspace(home)).kinds()).isEmpty();
    assertThat(practise("", List.of(Question.Kind.PREDICT)))
        .contains("Question 1: predict")
        .doesNotContain("The answer");
  }
}
