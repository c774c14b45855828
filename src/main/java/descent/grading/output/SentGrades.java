package descent.grading.output;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import descent.grading.intake.Roster;
import descent.grading.intake.Sheet;
import descent.io.BadInput;
import descent.io.Output;
import descent.io.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The grades that earlier runs wrote for a gradebook, by which it can tell them from those that a
 * person entered. There may be several for a student, as not every run's file is imported.
 *
 * @param grades oldest first, under the column's heading and the student's id
 */
record SentGrades(int format, Map<String, List<Double>> grades) {
  static final String FILE = ".descent-sent.json";
  private static final int FORMAT = 1;

  /** Where a folder has no such record, the file to import shows what its last run sent. */
  static SentGrades read(Path folder, Output out, String toImport) throws IOException {
    SentGrades sent = new SentGrades(FORMAT, new TreeMap<>());
    Path file = folder.resolve(FILE);
    if (Files.exists(file)) {
      SentGrades stored = parsed(file);
      if (stored != null && stored.format > FORMAT) {
        throw new BadInput(file + " is from a newer Descent. Use that version, or another --out.");
      } else if (stored != null && out.mayReplace(FILE)) {
        sent.grades.putAll(stored.grades);
        return sent;
      }
      Storage.setAside(file);
    }
    if (Files.exists(folder.resolve(toImport))) {
      sent.addAll(Sheet.read(folder.resolve(toImport)));
    }
    return sent;
  }

  private static SentGrades parsed(Path file) {
    try {
      return new Gson().fromJson(Storage.read(file), SentGrades.class);
    } catch (JsonParseException e) {
      return null;
    }
  }

  private void addAll(Sheet imported) {
    Roster roster;
    try {
      roster = Roster.of(imported);
    } catch (BadInput namesNobody) {
      return;
    }
    int column = roster.isWorksheet() ? roster.moodleMaximum() - 1 : roster.header().size() - 1;
    for (Roster.Entry entry : roster.entries()) {
      double grade = Sheet.number(entry.row().get(column));
      if (!Double.isNaN(grade)) {
        add(roster.header().get(column), entry.id(), grade);
      }
    }
  }

  List<Double> to(String heading, String id) {
    return grades.getOrDefault(heading + "/" + id, List.of());
  }

  void add(String heading, String id, double grade) {
    Stream<Double> others = to(heading, id).stream().filter(earlier -> earlier != grade);
    grades.put(heading + "/" + id, Stream.concat(others, Stream.of(grade)).toList());
  }

  /** Once a grade is in the gradebook, only a person can have put an older one back. */
  void forgetBefore(String heading, String id, double arrived) {
    List<Double> all = to(heading, id);
    grades.put(heading + "/" + id, all.subList(all.indexOf(arrived), all.size()));
  }

  void write(Output out) {
    out.write(FILE, new Gson().toJson(this) + "\n");
  }
}
