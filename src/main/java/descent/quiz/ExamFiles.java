package descent.quiz;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import descent.io.Inputs;
import descent.io.Output;
import descent.io.Pages;
import descent.io.Storage;
import descent.io.Text;
import descent.rules.Digits;
import descent.scenes.Plot;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes an exam: its sheets and keys to print, its JSON, and its pools for Moodle and Canvas. */
public final class ExamFiles {
  private static final int FORMAT = 1;
  private static final Gson GSON =
      new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();
  private static final int PICTURE_WIDTH = 300;
  private static final int PICTURE_HEIGHT = 120;
  private static final int RULINGS = 4;

  private record Stored(int format, long seed, List<Exam.Sheet> sheets) {}

  private ExamFiles() {}

  public static Output claim(Path folder, Inputs inputs) {
    return Output.toResults(folder, inputs, (name, file) -> false)
        .claim("sheets.html", "keys.html", "quiz.json", "moodle.xml", "canvas-qti.zip");
  }

  public static void write(Exam exam, String title, Output out) throws IOException {
    List<Map<String, ?>> sheets =
        exam.sheets().stream().<Map<String, ?>>map(ExamFiles::modelOf).toList();
    out.write(
        "sheets.html", Pages.fill("quiz/sheets.html", Map.of("title", title, "sheets", sheets)));
    out.write(
        "keys.html",
        Pages.fill(
            "quiz/keys.html", Map.of("title", title, "sheets", sheets, "seed", exam.seed())));
    out.write("quiz.json", GSON.toJson(new Stored(FORMAT, exam.seed(), exam.sheets())) + "\n");

    List<Map<String, ?>> pools =
        exam.pools().stream().<Map<String, ?>>map(ExamFiles::modelOf).toList();
    // Canvas replaces what it imported before under the same identifier.
    String ident = "descent_" + Storage.digest(title + pools).substring(0, 16);
    // In Moodle a slash would begin a category within the category.
    Map<String, ?> model =
        Map.of(
            "title", title, "category", title.replace("/", "//"), "ident", ident, "pools", pools);
    out.write("moodle.xml", Pages.fill("quiz/moodle.xml", model));
    try (ZipOutputStream zip = new ZipOutputStream(out.open("canvas-qti.zip"))) {
      for (String name : List.of("imsmanifest.xml", "assessment.xml")) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(Pages.fill("quiz/" + name, model).getBytes(UTF_8));
      }
    }
    out.commit();
  }

  private static Map<String, ?> modelOf(Exam.Sheet sheet) {
    String who =
        Text.isolated(sheet.name())
            + (sheet.student().equals(sheet.name()) ? "" : " (" + sheet.student() + ")");
    return Map.of(
        "who", who, "total", sheet.questions().size(), "questions", modelOf(sheet.questions()));
  }

  private static Map<String, ?> modelOf(Exam.Pool pool) {
    return Map.of(
        "pool",
        pool.title(),
        "group",
        Storage.digest(pool.title()).substring(0, 8),
        "questions",
        modelOf(pool.variants()));
  }

  private static List<Map<String, Object>> modelOf(List<Question> questions) {
    return IntStream.range(0, questions.size())
        .mapToObj(k -> modelOf(questions.get(k), k + 1))
        .toList();
  }

  private static Map<String, Object> modelOf(Question question, int number) {
    Map<String, Object> model = new TreeMap<>();
    model.put("number", number);
    model.put("kind", question.kind().label());
    model.put("text", html(question.text()));
    model.put("explanation", html(question.explanation()));
    model.put("key", question.inWords(question.answer()));
    model.put(
        "mark",
        question.choices() == null
            ? model.get("key")
            : Question.letter(question.choices().indexOf(question.answer().getAsString())));
    model.put(
        "misses",
        question.misses().stream()
            .limit(3)
            .map(
                miss ->
                    new TreeMap<>(
                        Map.of("reply", question.inWords(miss.answer()), "says", miss.says())))
            .toList());
    model.put("numeric", question.choices() == null);
    if (question.choices() == null) {
      BigDecimal answer = question.answer().getAsBigDecimal();
      BigDecimal tolerance = BigDecimal.valueOf(question.tolerance());
      model.put("answer", answer.toPlainString());
      model.put("tolerance", tolerance.toPlainString());

      model.put("low", answer.subtract(tolerance).toPlainString());
      model.put("high", answer.add(tolerance).toPlainString());
    } else {
      model.put(
          "choices", question.choices().stream().map(choice -> modelOf(question, choice)).toList());
    }
    Optional.ofNullable(question.plot()).ifPresent(plot -> model.put("picture", modelOf(plot)));
    return model;
  }

  private static Map<String, ?> modelOf(Question question, String choice) {
    return new TreeMap<>(
        Map.of(
            "letter",
            Question.letter(question.choices().indexOf(choice)),
            "choice",
            choice,
            "right",
            choice.equals(question.answer().getAsString())));
  }

  private static Map<String, ?> modelOf(Plot plot) {
    List<Map<String, String>> dots =
        Arrays.stream(plot.lines().get(0).points())
            .map(
                at ->
                    Map.of(
                        "step",
                        Digits.of(at[0]),
                        "x",
                        Digits.of(PICTURE_WIDTH * plot.x().share(at[0]), 4),
                        "y",
                        Digits.of(PICTURE_HEIGHT * (1 - plot.y().share(at[1])), 4)))
            .toList();
    List<Map<String, String>> rulings =
        IntStream.rangeClosed(0, RULINGS)
            .mapToObj(
                k ->
                    Map.of(
                        "y",
                        "" + PICTURE_HEIGHT * k / RULINGS,
                        "value",
                        Digits.toCents(
                            plot.y().high() - (plot.y().high() - plot.y().low()) * k / RULINGS)))
            .toList();
    return Map.of("dots", dots, "rulings", rulings);
  }

  private static String html(String text) {
    return Pages.fill("quiz/paragraphs.html", Map.of("paragraphs", Paragraph.in(text)));
  }
}
