package descent.quiz;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.io.Storage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * A quiz for a class. Every sheet has the same slots in the same order, each with its own numbers.
 */
public final class Exam {
  public static final int SLIPS_AN_EXERCISE = 12;

  private static final int VARIANTS = 20;
  private static final int REDRAWS = 20;
  private static final List<Question.Kind> SHARED =
      List.of(
          Question.Kind.TRACE,
          Question.Kind.FIND_THE_SLIP,
          Question.Kind.NAME_THE_RULE,
          Question.Kind.PREDICT);

  /** {@code student} is their id, or else their name. */
  public record Sheet(String student, String name, List<Question> questions) {}

  /** The variants of one slot, of which a learning system draws one. */
  public record Pool(String title, List<Question> variants) {}

  private final Dealer dealer;
  private final long seed;
  private final List<Dealer.Dealt> model = new ArrayList<>();
  private final List<Exercise> ownFirst;
  private final List<Sheet> sheets = new ArrayList<>();
  private final Set<List<String>> seen = new HashSet<>();

  /** It has fewer than {@code count} slots if the exercises lend themselves to no more. */
  public Exam(List<Exercise> exercises, Dealer dealer, int count, long seed) {
    this.dealer = dealer;
    this.seed = seed;
    Random random = dice("slots");
    for (int turn = 0; turn < count * SHARED.size() && model.size() < count; turn++) {
      dealer.next(SHARED.get(turn % SHARED.size()), random).ifPresent(model::add);
    }
    ownFirst = new ArrayList<>(exercises);
    Collections.shuffle(ownFirst, random);
  }

  /** Each purpose has dice of its own, so a student who joins changes nobody else's sheet. */
  private Random dice(String purpose) {
    return new Random(HexFormat.fromHexDigitsToLong(Storage.digest(seed + " " + purpose), 0, 16));
  }

  /** Adds a student's sheet. With their work, it has two more questions, on their own code. */
  public Sheet add(String student, String name, Optional<SourceTree> work) {
    Random random = dice("student " + student + " " + name);
    List<Question> questions = draw(random);
    for (int tried = 0;
        !seen.add(questions.stream().map(Question::text).toList()) && tried < REDRAWS;
        tried++) {
      questions = draw(random);
    }
    List<Question> all = new ArrayList<>(questions);
    work.ifPresent(tree -> all.addAll(ownCode(tree, random)));
    sheets.add(new Sheet(student, name, all));
    return sheets.get(sheets.size() - 1);
  }

  private List<Question> draw(Random random) {
    return model.stream()
        .map(each -> dealer.deal(each.slot(), random).orElse(each.question()))
        .toList();
  }

  /** A student with no code to ask about gets traces, so that their sheet is no shorter. */
  private List<Question> ownCode(SourceTree work, Random random) {
    List<Question> questions = new ArrayList<>();
    List<Exercise> order = new ArrayList<>(ownFirst);
    // A file that is printed with a slip in it would give that slip away.
    order.sort(
        Comparator.comparing(
            each -> slots().contains(new Dealer.Slot(Question.Kind.FIND_THE_SLIP, each, false))));
    for (boolean ofAChange : List.of(false, true)) {
      Optional<Question> own = dealer.ownCode(order, work, ofAChange, random);
      own.ifPresent(
          question ->
              Collections.rotate(order, -1 - order.indexOf(Course.find(question.exercise()))));
      own.or(
              () ->
                  slots().stream()
                      .filter(slot -> slot.kind() == Question.Kind.TRACE)
                      .findFirst()
                      .flatMap(slot -> dealer.deal(slot, random)))
          .ifPresent(questions::add);
    }
    return questions;
  }

  public List<Dealer.Slot> slots() {
    return model.stream().map(Dealer.Dealt::slot).toList();
  }

  public List<Sheet> sheets() {
    return sheets;
  }

  public long seed() {
    return seed;
  }

  /** Counts the sheets whose shared questions are just those of an earlier one. */
  public int repeats() {
    return sheets.size() - seen.size();
  }

  /** Gives steps in place of pictures, which a learning system may strip. */
  List<Pool> pools() {
    List<Pool> pools = new ArrayList<>();
    for (Dealer.Slot slot : slots()) {
      Random random = dice("pool " + pools.size());
      Map<String, Question> variants = new LinkedHashMap<>();
      for (int tried = 0; tried < 5 * VARIANTS && variants.size() < VARIANTS; tried++) {
        dealer
            .deal(new Dealer.Slot(slot.kind(), slot.exercise(), false), random)
            .ifPresent(question -> variants.put(question.text(), question));
      }
      pools.add(
          new Pool(
              "Question " + (pools.size() + 1) + ": " + slot.kind().label(),
              List.copyOf(variants.values())));
    }
    return pools;
  }
}
