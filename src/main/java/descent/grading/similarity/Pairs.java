package descent.grading.similarity;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the pairs of authors who share more than chance explains. */
final class Pairs {
  /** The author of the solutions. The students follow. */
  static final int SOLUTION = 0;

  /** What one pair needs. It rises with the number of pairs that had the chance. */
  private static final double NEEDED = 4;

  /** A small class says little of what is common, so it has to show no less than this. */
  private static final double LEAST_BETWEEN_STUDENTS = 10.5;

  private static final double LEAST_WITH_SOLUTIONS = 8;
  private static final int MOST_FILES = 4;

  private static final int SEVERAL = 3;
  private static final Comparator<Pair> MOST_SURPRISING =
      Comparator.comparingDouble(pair -> -pair.surprise());

  /** With so much of the shorter file in the other, it is listed even if it adds no surprise. */
  private static final double WHOLE = 0.9;

  /** A ring of a hundred would otherwise make five thousand pairs. */
  private static final int MOST_FOR_A_STUDENT = 5;

  record File(Overlap overlap, double surprise) {}

  /** {@code files} has the most surprising first. */
  record Pair(int student, int other, double surprise, List<File> files) {}

  private final List<Census> exercises;
  private final Set<Trait> idioms;
  private final int authors;

  /** For each author, the exercises that the solutions account for. */
  private final List<BitSet> published;

  Pairs(List<Census> exercises, Set<Trait> idioms, int authors) {
    this.exercises = exercises;
    this.idioms = idioms;
    this.authors = authors;
    this.published = Stream.generate(BitSet::new).limit(authors).toList();
  }

  /** Returns the most surprising first. */
  List<Pair> find() {
    List<Pair> found = withTheSolutions();
    for (Pair pair : found) {
      for (File file : pair.files()) {
        published.get(pair.student()).set(exercises.indexOf(file.overlap().census()));
      }
    }
    IntStream.range(1, authors)
        .parallel()
        .mapToObj(this::withLaterStudents)
        .toList()
        .forEach(found::addAll);
    found.sort(MOST_SURPRISING);
    return found;
  }

  /**
   * A class in which many copied the solutions would call them common. So those whose matches are
   * too long in any class are no witnesses, and then nor are those who are found.
   */
  private List<Pair> withTheSolutions() {
    BitSet witnesses = everyone();
    for (int student = 1; student < authors; student++) {
      witnesses.set(student, !isLong(student, SOLUTION));
    }
    List<Pair> found = new ArrayList<>();
    BitSet before;
    do {
      before = (BitSet) witnesses.clone();
      found.clear();
      for (int student = 1; student < authors; student++) {
        Pair pair = compare(student, SOLUTION, before);
        if (stands(pair, pairs())) {
          found.add(pair);
          witnesses.clear(student);
        }
      }
    } while (!witnesses.equals(before));
    return found;
  }

  private List<Pair> withLaterStudents(int student) {
    return IntStream.range(student + 1, authors)
        .mapToObj(other -> compare(student, other, everyone()))
        .filter(pair -> stands(pair, pairs()))
        .sorted(MOST_SURPRISING)
        .limit(MOST_FOR_A_STUDENT)
        .toList();
  }

  /** The solutions get no lower a bar for being one author, as they are also the usual answer. */
  private double pairs() {
    return Math.max(1, (authors - 1.0) * (authors - 2) / 2);
  }

  private BitSet everyone() {
    BitSet everyone = new BitSet();
    everyone.set(0, authors);
    return everyone;
  }

  private static boolean stands(Pair pair, double chances) {
    double least = pair.other() == SOLUTION ? LEAST_WITH_SOLUTIONS : LEAST_BETWEEN_STUDENTS;
    return pair.surprise() >= Math.max(least, NEEDED + Math.log(chances));
  }

  /**
   * Those who have the same code in several of the pair's files may have the same source, and are
   * no witnesses. But if they are many and the code is short, it is just the usual answer.
   */
  private Pair compare(int student, int other, BitSet asked) {
    BitSet witnesses = (BitSet) asked.clone();
    witnesses.clear(student);
    witnesses.clear(other);
    Pair pair = weigh(student, other, witnesses);
    List<BitSet> holders =
        pair.files().stream()
            .map(File::overlap)
            .filter(Overlap::isAlike)
            .map(Overlap::withAllTheCode)
            .sorted(Comparator.comparingInt(BitSet::cardinality))
            .limit(SEVERAL)
            .toList();
    BitSet ring = (BitSet) witnesses.clone();
    holders.forEach(ring::and);
    if (holders.size() < SEVERAL
        || ring.isEmpty()
        || (ring.cardinality() >= SEVERAL && !isLong(student, other))) {
      return pair;
    }
    witnesses.andNot(ring);
    return Collections.min(List.of(pair, weigh(student, other, witnesses)), MOST_SURPRISING);
  }

  /** Says whether two share so much that it would stand out with no class to compare with. */
  private boolean isLong(int student, int other) {
    return stands(weigh(student, other, new BitSet()), 1);
  }

  private Pair weigh(int student, int other, BitSet witnesses) {
    Surprise surprise = new Surprise(idioms, witnesses);
    List<File> files = new ArrayList<>();
    int compared = 0;
    for (int k = 0; k < exercises.size(); k++) {
      Census census = exercises.get(k);
      if (isOpen(student, k) && isOpen(other, k)) {
        compared++;
        Overlap overlap = Overlap.of(census, student, other);
        File file = new File(overlap, surprise.at(overlap));
        if (file.surprise() > 0 || overlap.share() >= WHOLE) {
          files.add(file);
        }
      }
    }
    files.sort(Comparator.comparingDouble(file -> -file.surprise()));
    return new Pair(student, other, total(files, compared), files);
  }

  private boolean isOpen(int author, int exercise) {
    return exercises.get(exercise).begun().get(author) && !published.get(author).get(exercise);
  }

  /**
   * The best k of n files could have been any k, so the logarithm of that choice is taken off.
   * Small likenesses of style add up over a long assignment, so beyond the first few a file counts
   * only if it has the same slip, or if all the files match.
   */
  private static double total(List<File> files, int compared) {
    long whole = files.stream().filter(file -> file.overlap().share() >= WHOLE).count();
    int k = 0;
    double sum = 0;
    double best = 0;
    for (File file : files) {
      if (k < MOST_FILES
          || whole == compared
          || !file.overlap().shared(Trait.Kind.SLIP).isEmpty()) {
        sum += file.surprise() - Math.log((compared - k) / (k + 1.0));
        best = Math.max(best, sum);
        k++;
      }
    }
    return best;
  }
}
