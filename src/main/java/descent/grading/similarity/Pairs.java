package descent.grading.similarity;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the pairs of authors who share more than chance explains. */
final class Pairs {
  /** The author of the solutions. The students follow. */
  static final int SOLUTION = 0;

  /** What one pair needs. It rises with the number of pairs that had the chance. */
  private static final double NEEDED = 12;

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

  /** For each author, those who seem to have the same source, and so do not show what is common. */
  private final List<BitSet> kin;

  /** For each author, the exercises that the solutions account for. */
  private final List<BitSet> published;

  Pairs(List<Census> exercises, Set<Trait> idioms, int authors) {
    this.exercises = exercises;
    this.idioms = idioms;
    this.authors = authors;
    this.kin = Stream.generate(BitSet::new).limit(authors).toList();
    this.published = Stream.generate(BitSet::new).limit(authors).toList();
  }

  /** Returns the most surprising first. */
  List<Pair> find() {
    findKin();
    List<Pair> found = new ArrayList<>();
    for (int student = 1; student < authors; student++) {
      Pair pair = compare(student, SOLUTION, witnesses(student, SOLUTION));
      if (pair.surprise() >= NEEDED + Math.log(authors - 1)) {
        found.add(pair);
        pair.files()
            .forEach(
                file ->
                    published.get(pair.student()).set(exercises.indexOf(file.overlap().census())));
      }
    }
    for (int student = 1; student < authors; student++) {
      found.addAll(withLaterStudents(student));
    }
    found.sort(Comparator.comparingDouble(pair -> -pair.surprise()));
    return found;
  }

  private List<Pair> withLaterStudents(int student) {
    double needed = NEEDED + Math.log((authors - 1.0) * (authors - 2) / 2);
    List<Pair> found = new ArrayList<>();
    for (int other = student + 1; other < authors; other++) {
      Pair pair = compare(student, other, witnesses(student, other));
      if (pair.surprise() >= needed) {
        found.add(pair);
      }
    }
    found.sort(Comparator.comparingDouble(pair -> -pair.surprise()));
    return found.subList(0, Math.min(MOST_FOR_A_STUDENT, found.size()));
  }

  /** This goes by length alone, as a class in which many copied would call their source common. */
  private void findKin() {
    for (int first = 0; first < authors; first++) {
      for (int second = first + 1; second < authors; second++) {
        if (compare(second, first, new BitSet()).surprise() >= NEEDED) {
          kin.get(first).set(second);
          kin.get(second).set(first);
        }
      }
    }
  }

  private BitSet witnesses(int first, int second) {
    BitSet witnesses = new BitSet();
    witnesses.set(0, authors);
    witnesses.andNot(kin.get(first));
    witnesses.andNot(kin.get(second));
    witnesses.clear(first);
    witnesses.clear(second);
    return witnesses;
  }

  private Pair compare(int student, int other, BitSet witnesses) {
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

  /** The best k of n files could have been any k, so the logarithm of that choice is taken off. */
  private static double total(List<File> files, int compared) {
    double sum = 0;
    double best = 0;
    for (int k = 0; k < files.size(); k++) {
      sum += files.get(k).surprise() - Math.max(0, Math.log((compared - k) / (k + 1.0)));
      best = Math.max(best, sum);
    }
    return best;
  }
}
