package descent.grading.output;

import descent.grading.intake.Origin;
import descent.grading.intake.Roster;
import descent.grading.marks.ClassSummary;
import descent.io.Inputs;
import descent.io.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes the files that are about a whole class. */
public final class ClassFiles {
  private static final String GRADES = "grades.csv";
  private static final String CANVAS = "canvas.csv";
  private static final String MOODLE = "moodle.csv";
  private static final String PAGE = "class.html";
  private static final String REPLIES = "feedback.zip";
  public static final Set<String> NAMES =
      Set.of(
          GRADES,
          CANVAS,
          MOODLE,
          PAGE,
          REPLIES,
          ChangeList.FILE,
          SimilarFiles.LIST,
          SimilarFiles.PAGES,
          JplagFolder.NAME);

  private ClassFiles() {}

  /** The first release kept no ledger, but marked its folders. */
  public static Output claim(Path folder, Roster roster, Inputs inputs, boolean marked) {
    Map<String, String> starts =
        Map.of(
            GRADES, "student,score,max_score,coverage,",
            CANVAS, "Student,ID,Section,",
            PAGE, "<!DOCTYPE html>.*: the class</title>");
    Output out =
        Output.toResults(
            folder,
            inputs,
            (name, file) ->
                marked && starts.containsKey(name) && Output.begins(file, starts.get(name)));
    out.claim(GRADES, toImport(roster), PAGE, REPLIES, SimilarFiles.LIST);
    return marked ? out.claim(ChangeList.FILE) : out;
  }

  /** Says which file the gradebook is to import. */
  public static String toImport(Roster roster) {
    return roster.isWorksheet() ? MOODLE : CANVAS;
  }

  /** Returns what to know before importing, if the roster is a gradebook's. */
  public static Optional<String> beforeImporting(Roster roster) {
    return Optional.of(roster)
        .filter(list -> list.kind() != Origin.Kind.PLAIN)
        .map(GradeColumn::ifOutOfDate);
  }

  public static void write(
      ClassSummary summary,
      List<SimilarFiles.Row> similar,
      Path folder,
      Output out,
      boolean overwrite)
      throws IOException {
    boolean moodle = summary.roster().isWorksheet();
    String toImport = toImport(summary.roster());
    SentGrades sent = SentGrades.read(folder, out, toImport);
    out.discard(moodle ? CANVAS : MOODLE);
    out.write(GRADES, Gradebooks.plain(summary));
    out.write(
        toImport,
        moodle
            ? Gradebooks.moodle(summary, sent, overwrite)
            : Gradebooks.canvas(summary, sent, overwrite));
    sent.write(out);
    if (!moodle && summary.hasWorkFrom(Origin.Kind.MOODLE)) {
      summary.addNote(
          "Moodle imports only its own grading worksheet. Download that, and give it as --roster.");
    }
    writeReplies(summary, folder, out);
    ChangeList changes = new ChangeList(summary);
    if (changes.isEmpty()) {
      out.discard(ChangeList.FILE);
    } else {
      out.write(ChangeList.FILE, changes.csv());
    }
    out.write(PAGE, ClassPage.of(summary, changes, similar));
    out.commit();
  }

  /** Canvas gives a file back under the name of the student's own, so it gets the plain text. */
  private static void writeReplies(ClassSummary summary, Path folder, Output out)
      throws IOException {
    Set<String> names = new HashSet<>();
    try (ZipOutputStream zip = new ZipOutputStream(out.open(REPLIES))) {
      for (ClassSummary.Student student : summary.students()) {
        Origin origin = student.enrolment().upload().origin();
        boolean returnable =
            origin.kind() != Origin.Kind.PLAIN || summary.roster().kind() != Origin.Kind.PLAIN;
        String name = returnable ? origin.reply() : student.folder() + ".html";
        if (!name.isEmpty() && names.add(name)) {
          zip.putNextEntry(new ZipEntry(name));
          Files.copy(
              folder
                  .resolve(student.folder())
                  .resolve(name.endsWith(".md") ? ResultFolder.TEXT : ResultFolder.PAGE),
              zip);
        }
      }
    }
  }
}
