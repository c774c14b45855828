package descent.grading.intake;

import descent.io.BadInput;
import descent.io.Rows;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The class list: a Canvas gradebook export, a Moodle grading worksheet, or a plain list.
 *
 * @param maxima the row that gives each column's greatest grade, or an empty one
 * @param notes what an instructor should know about the file
 */
public record Roster(
    Origin.Kind kind,
    List<String> header,
    List<String> maxima,
    List<Entry> entries,
    List<String> notes) {
  public static final Roster NONE =
      new Roster(Origin.Kind.PLAIN, List.of(), List.of(), List.of(), List.of());

  private static final String NAME = "(student|full)?name|student";
  private static final String FIRST = "firstname|givenname|first";
  private static final String LAST = "lastname|surname|familyname|last";
  private static final String ID = "(student|user)?(id|number)|idnumber";
  private static final String OTHER = "e?mail(address)?|username|login|netid|sis(user|login)id";
  private static final String MAXIMUM = "maximumgrade|bestwertung|notemaximale|calificacionmaxima";

  /**
   * One student.
   *
   * @param keys all that they go by, as {@link Sheet#key} writes it
   */
  public record Entry(
      String name,
      String id,
      Set<String> keys,
      String group,
      Lateness lateness,
      List<String> row) {}

  public static Roster of(Sheet sheet) {
    if (sheet.equals(Sheet.NONE)) {
      return NONE;
    }
    int moodle =
        sheet.find(
            row ->
                row.stream().anyMatch(cell -> cell.matches(".+\\(\\D+\\)"))
                    || Sheet.column(row, "identifier") == 0);
    boolean worksheet =
        moodle >= 0
            && sheet.rows().get(moodle).size() > 3
            && !sheet.below(moodle).isEmpty()
            && sheet.below(moodle).stream().allMatch(row -> row.get(0).matches("\\p{L}\\D*\\d+"));
    Roster roster = worksheet ? ofMoodle(sheet, moodle) : ofColumns(sheet);
    if (roster.entries.isEmpty()) {
      throw new BadInput(
          sheet.file()
              + " names no student. Give a Canvas export, a Moodle worksheet, or a name on each line.");
    }
    Set<String> seen = new HashSet<>();
    for (Entry entry : roster.entries) {
      if (!seen.add(entry.id().isEmpty() ? entry.row().toString() : entry.id())) {
        throw new BadInput(
            sheet.file()
                + " has "
                + (entry.id().isEmpty() ? entry.name() : "the id " + entry.id())
                + " twice. Keep one, or give each an id of their own.");
      }
    }
    if (sheet.rows().toString().contains("\uFFFD")) {
      roster.notes.add(
          sheet.file()
              + " is not UTF-8, so letters with accents were lost, and such names match nothing. Save it as CSV UTF-8.");
    }
    return roster;
  }

  /** The headings are in the site's language, so columns are known by their places too. */
  private static Roster ofMoodle(Sheet sheet, int top) {
    List<String> header = sheet.rows().get(top);
    List<List<String>> rows = sheet.below(top);
    int status = Sheet.column(header, "status|statut|estado");
    int group = Sheet.column(header, "group|gruppe|groupe|grupo");
    LateColumns times = new LateColumns(header, rows);
    List<Entry> entries = new ArrayList<>();
    for (List<String> row : rows) {
      // Blind marking leaves the names out.
      String name = status == 1 ? row.get(0) : row.get(1);
      String id = row.get(0).replaceAll("\\D", "");
      Stream<String> emails = row.stream().filter(cell -> cell.matches("\\S+@\\S+"));
      entries.add(
          new Entry(
              name,
              id,
              keys(Stream.concat(Stream.of(name, id, row.get(0)), emails)),
              Rows.cell(row, group),
              times.inMoodle(row, Rows.cell(row, status)),
              row));
    }
    Roster roster = new Roster(Origin.Kind.MOODLE, header, rows.get(0), entries, new ArrayList<>());
    if (header.toString().contains("\uFFFD")) {
      throw new BadInput(
          sheet.file()
              + " is not UTF-8, so Moodle would not know its headings again. Save it as CSV UTF-8.");
    } else if (roster.moodleMaximum() < 0) {
      throw new BadInput(
          sheet.file()
              + " has no maximum grade. Set the assignment to be graded in points, and download its worksheet again.");
    } else if (status < 0) {
      roster.notes.add(
          sheet.file()
              + " has no Status column that Descent can read, so nobody is marked as late. Set \"due\" in the settings, or use --adjustments.");
    }
    return roster;
  }

  private static Roster ofColumns(Sheet sheet) {
    int top = sheet.find(row -> Sheet.column(row, String.join("|", NAME, LAST, ID, OTHER)) >= 0);
    List<String> header = top < 0 ? List.of() : sheet.rows().get(top);
    int id = Sheet.column(header, ID);
    boolean canvas =
        Sheet.column(header, "student|lastname") == 0
            && Sheet.column(header, "id") > 0
            && Sheet.column(header, "section") > 0;
    LateColumns times = new LateColumns(header, sheet.below(top));
    List<String> maxima = List.of();
    List<Entry> entries = new ArrayList<>();
    for (List<String> row : sheet.below(top)) {
      if (!canvas || row.get(id).matches("\\d+")) {
        entries.add(entry(header, row, times.inRow(row)));
      } else if (row.get(id).isEmpty()) {
        // The other row with no id says how grades are posted.
        maxima = row.get(0).isEmpty() ? maxima : row;
      } else {
        throw new BadInput(
            sheet.file()
                + " has the ID '"
                + row.get(id)
                + "', which a spreadsheet may have rounded. Export it from Canvas again.");
      }
    }
    return new Roster(
        canvas ? Origin.Kind.CANVAS : Origin.Kind.PLAIN,
        header,
        maxima,
        entries,
        new ArrayList<>());
  }

  private static Entry entry(List<String> header, List<String> row, Lateness lateness) {
    Function<String, String> cell = pattern -> Rows.cell(row, Sheet.column(header, pattern));
    List<String> names = new ArrayList<>(List.of(cell.apply(NAME)));
    if (header.isEmpty()) {
      names.add(row.stream().filter(part -> !part.isEmpty()).collect(Collectors.joining(", ")));
      names.addAll(row);
    } else if (!cell.apply(LAST).isEmpty()) {
      names.add(cell.apply(LAST) + ", " + cell.apply(FIRST));
    }
    IntStream.range(0, header.size())
        .filter(k -> Sheet.key(header.get(k)).matches(ID + "|" + OTHER))
        .forEach(k -> names.add(row.get(k)));
    String name =
        names.stream()
            .filter(found -> !found.isEmpty())
            .findFirst()
            .orElse(String.join(" ", row).strip());
    // "Lovelace, Ada" is Ada Lovelace.
    names.add(name.replaceFirst("(.*), (.*)", "$2 $1"));
    // Gradescope names a folder after its submission, which a group shares.
    String submission = cell.apply("submissionid");
    return new Entry(
        name,
        cell.apply(ID),
        keys(names.stream()),
        submission.isEmpty() ? "" : "submission_" + submission,
        lateness,
        row);
  }

  private static Set<String> keys(Stream<String> names) {
    return names.map(Sheet::key).filter(key -> !key.isEmpty()).collect(Collectors.toSet());
  }

  /** Returns a worksheet's column of the maximum grade, or −1. The grade's is the one before. */
  public int moodleMaximum() {
    int named = Sheet.column(header, MAXIMUM + "|scale|skala|bareme|escala");
    return IntStream.range(2, header.size())
        .filter(k -> named < 0 || k == named)
        .filter(
            k ->
                Sheet.number(maxima.get(k)) > 0
                    && entries.stream().allMatch(entry -> entry.row().get(k).equals(maxima.get(k))))
        .max()
        .orElse(-1);
  }

  public boolean isWorksheet() {
    return kind == Origin.Kind.MOODLE;
  }

  /** Says whether a worksheet marks this grade as one that cannot be changed. */
  public boolean isLocked(Entry entry) {
    int column =
        Sheet.column(header, "gradecanbechanged|.*geandertwerden|.*etremodifiee|.*sercambiada");
    return isWorksheet() && Sheet.key(Rows.cell(entry.row(), column)).matches("no|nein|non");
  }

  /** Says whether this is Gradescope's table of grades, which tells who was late. */
  public boolean isFromGradescope() {
    return Sheet.column(header, "submissionid") >= 0 && Sheet.column(header, "latenesshms") >= 0;
  }

  /** Returns the greatest grade in a column, or NaN. */
  public double maximum(int column) {
    return maxima.isEmpty() ? Double.NaN : Sheet.number(maxima.get(column));
  }

  boolean hasId(String id) {
    return entries.stream().anyMatch(entry -> entry.id().equals(id));
  }

  List<Entry> named(String name) {
    String key = Sheet.key(name);
    return entries.stream().filter(entry -> entry.keys().contains(key)).toList();
  }

  /** Returns whose an upload is: one student, a group's members, or nobody if there is doubt. */
  List<Entry> owners(Origin origin) {
    List<Entry> byId =
        entries.stream()
            .filter(entry -> !entry.id().isEmpty() && entry.id().equals(origin.id()))
            .toList();
    List<Entry> byName = named(origin.name());
    if (origin.kind() == Origin.Kind.ANONYMOUS) {
      return List.of();
    } else if (kind == Origin.Kind.PLAIN && !membersOf(origin).isEmpty()) {
      return membersOf(origin);
    } else if (origin.kind() != kind || kind == Origin.Kind.PLAIN) {
      List<Entry> found =
          byName.size() > 1 ? byId.stream().filter(byName::contains).toList() : byName;
      return found.isEmpty() && kind == Origin.Kind.PLAIN && origin.kind() == Origin.Kind.CANVAS
          ? byId
          : found;
    } else if (kind == Origin.Kind.CANVAS) {
      return byId;
    }
    // A Moodle group's id may be some participant's too, so the name has to agree.
    List<Entry> members = membersOf(origin);
    return members.isEmpty()
        ? byId.stream()
            .filter(entry -> byName.contains(entry) || entry.name().contains("\uFFFD"))
            .toList()
        : members;
  }

  private List<Entry> membersOf(Origin group) {
    return entries.stream()
        .filter(
            entry ->
                !entry.group().isEmpty()
                    && Sheet.key(entry.group()).equals(Sheet.key(group.name())))
        .toList();
  }
}
