package descent.grading.similarity;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.diagnosis.grounds.Cause;
import descent.grading.marks.ClassSummary;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Compares a class's answers with each other and with the solutions. It keeps no file's text. */
public final class LikenessFinder {
  /** A statement that turns up in so many exercises says nothing of any one. */
  private static final int EXERCISES_OF_AN_IDIOM = 3;

  private record Author(Map<String, Set<Trait>> traits, Map<Trait, String> slips) {}

  private final Map<Exercise, OwnWork> assigned = new LinkedHashMap<>();
  private final Map<Trait, Trait> interned = new HashMap<>();
  private final Map<Trait, Set<String>> seenIn = new HashMap<>();
  private final SortedMap<String, Author> students = new TreeMap<>(ClassSummary.BY_NAME);
  private final Author solutions = new Author(new HashMap<>(), Map.of());

  /** {@code worked} may hold any of the solutions, or none. */
  public LikenessFinder(Collection<Exercise> exercises, SourceTree worked) {
    exercises.forEach(exercise -> assigned.put(exercise, new OwnWork(exercise)));
    for (Exercise exercise : Course.exercises()) {
      worked
          .read(exercise)
          .map(text -> traits(exercise, new OwnWork(exercise).in(text)))
          .ifPresent(traits -> solutions.traits().put(exercise.id(), traits));
    }
  }

  /** Takes a student's answers, and the causes of their lost points by exercise. */
  public synchronized void add(String student, SourceTree files, Map<String, List<Cause>> causes) {
    Author author = new Author(new HashMap<>(), new HashMap<>());
    assigned.forEach(
        (exercise, work) -> {
          Set<Trait> traits = traits(exercise, work.in(files.read(exercise).orElse("")));
          for (Cause cause : causes.getOrDefault(exercise.id(), List.of())) {
            if (cause.kind() == Cause.Kind.SLIP) {
              Trait slip = new Trait(Trait.Kind.SLIP, exercise.id() + " " + cause.key(), 1);
              traits.add(slip);
              author.slips().put(slip, cause.words());
            }
          }
          author.traits().put(exercise.id(), traits);
        });
    students.put(student, author);
  }

  private Set<Trait> traits(Exercise exercise, List<Passage> passages) {
    Set<Trait> traits = new LinkedHashSet<>();
    for (Passage passage : passages) {
      traits.add(interned.computeIfAbsent(passage.trait(), first -> first));
      seenIn.computeIfAbsent(passage.trait(), any -> new HashSet<>(2)).add(exercise.id());
    }
    return traits;
  }

  /** Returns the most telling first. */
  public synchronized List<Likeness> likenesses() {
    List<String> names = new ArrayList<>(students.keySet());
    return pairs().find().stream()
        .map(
            pair -> {
              String student = names.get(pair.student() - 1);
              return new Likeness(
                  student,
                  pair.other() == Pairs.SOLUTION
                      ? Optional.empty()
                      : Optional.of(names.get(pair.other() - 1)),
                  pair.files().stream()
                      .map(file -> match(pair, file.overlap(), students.get(student)))
                      .toList());
            })
        .toList();
  }

  private Pairs pairs() {
    List<Author> authors = new ArrayList<>(students.values());
    authors.add(Pairs.SOLUTION, solutions);
    List<Census> censuses = new ArrayList<>();
    for (Exercise exercise : assigned.keySet()) {
      String id = exercise.id();
      censuses.add(
          new Census(
              id, authors.stream().map(each -> each.traits().getOrDefault(id, Set.of())).toList()));
    }
    Set<Trait> idioms = new HashSet<>(seenIn.keySet());
    idioms.removeIf(trait -> seenIn.get(trait).size() < EXERCISES_OF_AN_IDIOM);
    return new Pairs(censuses, idioms, authors.size());
  }

  private Likeness.Match match(Pairs.Pair pair, Overlap overlap, Author student) {
    BitSet others = new BitSet();
    others.set(1, students.size() + 1);
    others.clear(pair.student());
    others.clear(pair.other());
    List<Census.Entry> code = overlap.isAlike() ? overlap.shared(Trait.Kind.STATEMENT) : List.of();
    return new Likeness.Match(
        overlap.census().exercise,
        code.size(),
        code.size() + Math.min(overlap.onlyFirst().size(), overlap.onlySecond().size()),
        (int) code.stream().filter(entry -> !entry.authors().intersects(others)).count(),
        Census.among(overlap.withAllTheCode(), others),
        overlap.shared(Trait.Kind.COMMENT).size(),
        !overlap.shared(Trait.Kind.WORDING).isEmpty(),
        overlap.shared(Trait.Kind.SLIP).stream()
            .map(
                slip ->
                    new Likeness.Slip(
                        student.slips().get(slip.trait()), Census.among(slip.authors(), others)))
            .toList());
  }
}
