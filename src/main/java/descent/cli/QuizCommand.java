package descent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.course.Workspace;
import descent.grading.intake.Download;
import descent.grading.intake.Enrolment;
import descent.grading.intake.Register;
import descent.grading.intake.Roster;
import descent.grading.intake.Sheet;
import descent.grading.intake.Submission;
import descent.grading.marks.Settings;
import descent.io.BadInput;
import descent.io.Inputs;
import descent.io.Launcher;
import descent.io.Output;
import descent.io.Text;
import descent.quiz.Dealer;
import descent.quiz.Exam;
import descent.quiz.ExamFiles;
import descent.quiz.Question;
import descent.tutor.Missed;
import descent.tutor.Practice;
import descent.tutor.Session;
import descent.worker.Checker;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Answer questions on what you have solved, or write a quiz for a class.")
final class QuizCommand implements Callable<Integer> {
  private static final int MOST_QUESTIONS = 50;
  private static final int MOST_STUDENTS = 5000;

  @Parameters(
      paramLabel = "ID",
      description = "Exercises or chapters (default: those solved or, with --out, assigned).")
  List<String> names = new ArrayList<>();

  @Option(names = "--count", paramLabel = "N", description = "How many questions (default: 5).")
  int count = 5;

  @Option(names = "--seed", paramLabel = "N", description = "Repeat a quiz (default: a new seed).")
  Long seed;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write a sheet for each student, with keys.")
  Path out;

  @Option(
      names = "--roster",
      paramLabel = "FILE",
      description = "With --out: the class list, as for grade.")
  Path roster;

  @Option(
      names = "--class",
      paramLabel = "PATH",
      description = "With --out: the class's work, for two more questions on each one's own code.")
  Path work;

  @Mixin TreeOption tree = new TreeOption();

  @Override
  public Integer call() throws IOException {
    if (count < 1 || count > MOST_QUESTIONS) {
      throw new BadInput("--count must be from 1 to " + MOST_QUESTIONS + ", but is " + count + ".");
    } else if ((out == null) != (roster == null && work == null)) {
      throw new BadInput(
          "A quiz for a class needs both --out DIR, and --roster FILE or --class PATH.");
    } else if (work != null && !Files.exists(work)) {
      throw new NoSuchFileException(work.toString());
    }
    // Whoever can guess an instructor's seed can print the keys.
    long chosen =
        seed == null
            ? new SecureRandom().nextLong(out == null ? 100_000 : 1_000_000_000_000_000L)
            : seed;
    if (out == null) {
      practise(chosen);
    } else {
      setExam(chosen);
    }
    return 0;
  }

  private void practise(long chosen) throws IOException {
    Missed missed = new Missed(Workspace.locate());
    try (Session session = tree.open(1)) {
      List<Exercise> wanted = names.isEmpty() ? Course.exercises() : Settings.select(names);
      Map<String, String> solved = new HashMap<>();
      wanted.stream()
          .filter(each -> Dealer.suits(each) && session.isSolved(each))
          .forEach(
              each -> session.tree().read(each).ifPresent(text -> solved.put(each.id(), text)));
      // One that is named may be asked about beforehand, unless that gives its formula away.
      List<Exercise> asked =
          wanted.stream()
              .filter(
                  each -> solved.containsKey(each.id()) || (!names.isEmpty() && !each.derived()))
              .toList();
      Dealer dealer =
          new Dealer(
              asked, SourceTree.of(session.tree().name(), solved), session.checker()::questions, 1);
      BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
      if (!new Practice(dealer, missed, in, Kata.OUT)
          .run(count, seed == null ? missed.kinds() : List.of(), new Random(chosen))) {
        throw new BadInput(
            "There is nothing to ask about %s yet. Solve an exercise with %s, or name an optimizer."
                .formatted(
                    names.isEmpty() ? "your work" : String.join(", ", names), Launcher.kata()));
      }
    }
  }

  private void setExam(long chosen) throws IOException {
    Workspace workspace = Workspace.locate();
    Settings settings = Settings.load(workspace, null);
    SourceTree solutions =
        workspace.solutions().orElse(SourceTree.of(Workspace.SOLUTIONS, Map.of()));
    List<Exercise> exercises =
        (names.isEmpty() ? settings.points().keySet() : Settings.select(names))
            .stream().filter(each -> !each.derived() || solutions.read(each).isPresent()).toList();
    Roster listed = Roster.of(roster == null ? Sheet.NONE : Sheet.read(roster));
    try (Download download = work == null ? null : new Download(work, listed, out, true);
        Output files = ExamFiles.claim(out, inputsWith(download));
        Checker checker = new Checker()) {
      List<Enrolment> students =
          Register.of(
              download == null ? List.of() : download.uploads(), listed, Sheet.NONE, exercises);
      if (students.isEmpty() || students.size() > MOST_STUDENTS) {
        throw new BadInput(
            "A quiz is for 1 to %d students, but there are %d. Check the roster."
                .formatted(MOST_STUDENTS, students.size()));
      }
      Exam exam =
          new Exam(
              exercises,
              new Dealer(exercises, solutions, checker::questions, Exam.SLIPS_AN_EXERCISE),
              count,
              chosen);
      if (exam.slots().isEmpty()) {
        throw new BadInput(
            "There is nothing to ask about those exercises. Name some others, such as the chapter optimizers.");
      }
      List<String> without = addSheets(exam, students, exercises);
      ExamFiles.write(exam, settings.assignment() + " quiz", files);
      report(exam, without);
    }
  }

  private Inputs inputsWith(Download download) {
    return new Inputs(
        Stream.concat(
                Stream.of(roster), download == null ? Stream.of() : download.inputs().stream())
            .toList());
  }

  /**
   * Returns the students who have no question on their own code, though the class's work was given.
   */
  private List<String> addSheets(Exam exam, List<Enrolment> students, List<Exercise> exercises) {
    List<String> without = new ArrayList<>();
    try (ProgressBar bar = new ProgressBar(students.size(), "sheets")) {
      for (Enrolment student : students) {
        Optional<SourceTree> own =
            Optional.ofNullable(work)
                .map(any -> Submission.open(student.upload(), exercises).tree());
        Exam.Sheet sheet =
            exam.add(
                student.id().isEmpty() ? student.student() : student.id(), student.student(), own);
        if (own.isPresent()
            && sheet.questions().stream()
                .noneMatch(question -> question.kind() == Question.Kind.OWN_CODE)) {
          without.add(student.student());
        }
        bar.advance();
      }
    }
    return without;
  }

  private void report(Exam exam, List<String> without) {
    if (exam.slots().size() < count) {
      Kata.OUT.printf(
          "! These exercises give only %d of the %d questions. Add an optimizer for more.%n",
          exam.slots().size(), count);
    }
    if (exam.repeats() > 0) {
      Kata.OUT.printf(
          "! %d sheets repeat another's questions. Add an optimizer, and all will differ.%n",
          exam.repeats());
    }
    if (!without.isEmpty()) {
      Kata.OUT.println(
          Text.oneLine(
              "! These have no file that runs and is short enough to ask about: "
                  + String.join("; ", without)
                  + "."));
    }
    Kata.OUT.printf(
        "Wrote %d sheets with seed %d. Keep the seed to yourself.%n",
        exam.sheets().size(), exam.seed());
    Kata.OUT.println(
        "sheets.html, keys.html, quiz.json, moodle.xml and canvas-qti.zip are in " + out);
  }
}
