package descent.diagnosis.mend;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Proof;
import descent.Trees;
import descent.answers.Catalogue;
import descent.authoring.Answer;
import descent.course.Course;
import descent.course.Exercise;
import descent.diagnosis.mend.Sieve.Haul;
import descent.diagnosis.mend.Sieve.Hole;
import descent.edits.Edit;
import descent.io.Storage;
import descent.judging.Engines;
import descent.judging.Fuel;
import descent.runner.Bench;
import descent.runner.compile.CompileError;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.Yaml;

/**
 * Turns the edits on the checks: an edited answer that passes them must behave as the solution
 * does, or be listed with the reason.
 *
 * <p>By default it edits a few solutions. {@code -Dholes=all} or {@code -Dholes=ID,ID} edits those
 * exercises' solutions, right answers and mistakes, and {@code -Dholes.in=solution,right} fewer. A
 * mistake gets the everyday edits alone, as every answer does with {@code -Dholes.rarity=1}.
 */
class HolesTest {
  private static final Path ALLOWED = Path.of("src/test/resources/allowed-survivors.yaml");
  private static final String BY_DEFAULT = "standardize,momentum,clipping";
  private static final List<String> TOO_SLOW = List.of("grid", "race");
  private static final int RARITY = Integer.getInteger("holes.rarity", Edit.RAREST);

  private final Engines engines = new Engines();
  private final String seed = System.getProperty("descent.seed");
  private final PrintStream out = System.out;

  @BeforeEach
  void silence_the_answers_that_print() {
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
  }

  @AfterEach
  void put_back_what_other_tests_share() {
    System.setOut(out);
    Fuel.fill(Long.MAX_VALUE);
    if (seed == null) {
      System.clearProperty("descent.seed");
    } else {
      System.setProperty("descent.seed", seed);
    }
  }

  @Proof
  @Test
  void every_edit_that_passes_the_checks_behaves_as_the_solution_does() throws CompileError {
    Map<String, String> allowed = new Yaml().load(Storage.read(ALLOWED));
    List<Pattern> patterns = allowed.keySet().stream().map(Pattern::compile).toList();
    List<Hole> unexplained = new ArrayList<>();
    for (Exercise exercise : chosen()) {
      List<Bench> benches =
          LongStream.of(1, 2).mapToObj(each -> Bench.of(exercise, () -> engines, each)).toList();
      Sieve sieve = new Sieve(exercise, benches);
      assertThat(sieve.trials()).as("trials of %s to compare on", exercise).isGreaterThan(50);
      for (Answer answer : answersTo(exercise)) {
        Haul haul = sieve.sift(answer, Catalogue.mistakes().contains(answer) ? 1 : RARITY);
        out.printf(
            "%s: %d edits, %d pass, %d differ, and %d more fail on another seed%n",
            answer, haul.tried(), haul.survived(), haul.holes().size(), haul.lucky());
        haul.holes().stream()
            .filter(hole -> patterns.stream().noneMatch(p -> p.matcher(hole.name()).lookingAt()))
            .peek(hole -> out.println("  " + hole))
            .forEach(unexplained::add);
      }
    }
    assertThat(unexplained).map(Hole::name).as("survivors that differ").isEmpty();
  }

  @Proof
  @Test
  void checks_that_are_cut_down_to_their_first_example_have_holes() throws CompileError {
    Exercise momentum = Course.find("momentum");
    Bench examples = Bench.ofExamples(momentum);
    Bench weakened =
        classes -> {
          Bench.Rig rig = examples.load(classes);
          return new Bench.Rig() {
            @Override
            public List<Bench.Case> cases() {
              return rig.cases().subList(0, 1);
            }

            @Override
            public Optional<Throwable> run(Bench.Case each) {
              return rig.run(each);
            }
          };
        };
    Haul haul = new Sieve(momentum, List.of(weakened)).sift(solutionTo(momentum), 1);
    assertThat(haul.holes()).isNotEmpty().hasSizeLessThan(haul.survived());
  }

  private static List<Exercise> chosen() {
    String ids = System.getProperty("holes", BY_DEFAULT);
    return ids.equals("all")
        ? Catalogue.diagnosed().stream().filter(each -> !TOO_SLOW.contains(each.id())).toList()
        : List.of(ids.split(",")).stream().map(Course::find).toList();
  }

  private static List<Answer> answersTo(Exercise exercise) {
    String usual = System.getProperty("holes") == null ? "solution" : "solution,right,mistakes";
    List<Answer> answers = new ArrayList<>();
    for (String kind : System.getProperty("holes.in", usual).split(",")) {
      answers.addAll(
          switch (kind) {
            case "solution" -> List.of(solutionTo(exercise));
            case "right" -> Catalogue.rightOnes();
            case "mistakes" -> Catalogue.mistakes();
            default -> throw new IllegalArgumentException("holes.in cannot hold " + kind);
          });
    }
    answers.removeIf(answer -> !answer.exercise().equals(exercise));
    // Fuel cannot stop the JDK's own search for more distinct values than there are.
    answers.removeIf(answer -> answer.source().contains(".distinct().limit("));
    return answers;
  }

  private static Answer solutionTo(Exercise exercise) {
    return new Answer(exercise, "solution", Trees.solution(exercise.id()));
  }
}
