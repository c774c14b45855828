package descent.quiz;

import descent.course.Exercise;
import descent.course.SourceTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Makes questions of any kind, on some exercises in turn. */
public final class Dealer {
  /** Has a worker make questions about an exercise's file in a tree. */
  public interface Runner {
    List<Question> ask(Exercise exercise, SourceTree tree, CodeRequest request);
  }

  /** A place in a quiz. Its questions differ in their numbers, and little else. */
  public record Slot(Question.Kind kind, Exercise exercise, boolean drawn) {}

  /** A question, and the slot that others like it come from. */
  public record Dealt(Slot slot, Question question) {}

  private final List<Exercise> exercises;
  private final SourceTree right;
  private final Runner runner;
  private final int slipsAtOnce;
  private final Map<Exercise, RuleQuestions> ofRules = new HashMap<>();
  private final Map<Exercise, Namings> namings = new HashMap<>();
  private final Map<Exercise, List<Question>> slips = new HashMap<>();
  private final List<Slot> used = new ArrayList<>();

  /**
   * {@code right} has the files that are known to be right, in which slips are planted. Planting is
   * slow, so it is done once for each exercise, {@code slipsAtOnce} times over.
   */
  public Dealer(List<Exercise> exercises, SourceTree right, Runner runner, int slipsAtOnce) {
    this.exercises = exercises.stream().filter(Dealer::suits).toList();
    this.right = right;
    this.runner = runner;
    this.slipsAtOnce = slipsAtOnce;
  }

  /** A suite, or an exercise that puts others together, has nothing to work by hand. */
  public static boolean suits(Exercise exercise) {
    return !exercise.isSuite() && exercise.needs().isEmpty();
  }

  /** Deals on the exercise that has come up least, of those that have this kind of question. */
  public Optional<Dealt> next(Question.Kind kind, Random random) {
    List<Exercise> order = new ArrayList<>(exercises);
    Collections.shuffle(order, random);
    order.sort(
        Comparator.comparing(
            each -> used.stream().filter(slot -> slot.exercise.equals(each)).count()));
    for (Exercise exercise : order) {
      Slot slot =
          new Slot(kind, exercise, kind == Question.Kind.NAME_THE_RULE && random.nextBoolean());
      // A second slip in the same file would show by comparing the two.
      Optional<Question> question =
          kind == Question.Kind.FIND_THE_SLIP && used.contains(slot)
              ? Optional.empty()
              : deal(slot, random);
      if (question.isPresent()) {
        used.add(slot);
        return Optional.of(new Dealt(slot, question.get()));
      }
    }
    return Optional.empty();
  }

  /** Returns another question for a slot. */
  public Optional<Question> deal(Slot slot, Random random) {
    Exercise exercise = slot.exercise;
    Optional<RuleQuestions> ofRule =
        Optional.ofNullable(exercise.optimizer())
            .map(any -> ofRules.computeIfAbsent(exercise, RuleQuestions::new));
    return switch (slot.kind) {
      case TRACE -> ofRule.flatMap(questions -> questions.trace(random));
      case PREDICT ->
          BatchQuestions.suits(exercise)
              ? BatchQuestions.predict(exercise, random)
              : ofRule.flatMap(questions -> questions.predict(random));
      case NAME_THE_RULE -> ofRule.flatMap(any -> naming(slot, random));
      case FIND_THE_SLIP -> slip(exercise, random);
      case OWN_CODE -> ownCode(exercise, right, random.nextBoolean(), random);
    };
  }

  /**
   * Asks about the first of the quiz's exercises that lends itself, in this tree and this order.
   */
  Optional<Question> ownCode(
      List<Exercise> order, SourceTree tree, boolean ofAChange, Random random) {
    return order.stream()
        .filter(exercises::contains)
        .flatMap(each -> ownCode(each, tree, ofAChange, random).stream())
        .findFirst();
  }

  private Optional<Question> ownCode(
      Exercise exercise, SourceTree tree, boolean ofAChange, Random random) {
    CodeRequest.Topic topic = ofAChange ? CodeRequest.Topic.A_CHANGE : CodeRequest.Topic.A_VALUE;
    return ask(exercise, tree, new CodeRequest(topic, random.nextLong(), 1)).stream().findFirst();
  }

  private Optional<Question> naming(Slot slot, Random random) {
    if (!slot.exercise.optimizer().rule().isPlain()) {
      return Optional.empty();
    }
    return namings
        .computeIfAbsent(slot.exercise, each -> new Namings(each, exercises))
        .ask(slot.drawn, random);
  }

  private Optional<Question> slip(Exercise exercise, Random random) {
    CodeRequest request = new CodeRequest(CodeRequest.Topic.SLIPS, random.nextLong(), slipsAtOnce);
    List<Question> planted =
        slipsAtOnce == 1
            ? ask(exercise, right, request)
            : slips.computeIfAbsent(exercise, each -> ask(each, right, request));
    return planted.isEmpty()
        ? Optional.empty()
        : Optional.of(planted.get(random.nextInt(planted.size())));
  }

  private List<Question> ask(Exercise exercise, SourceTree tree, CodeRequest request) {
    boolean written =
        tree.read(exercise)
            .filter(text -> !exercise.isUntouched(text) && new CodeListing(text).fitsAPage())
            .isPresent();
    return written ? runner.ask(exercise, tree, request) : List.of();
  }
}
