package descent.cli;

import descent.course.Course;
import descent.io.BadInput;
import descent.io.Text;
import descent.tutor.Json;
import descent.tutor.Listing;
import descent.tutor.Session;
import descent.tutor.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Show the exercises in order, with your progress.")
final class ListCommand implements Runnable {
  /** What is left of 24 rows beside the command, the count and the prompt. */
  private static final int ROWS = 20;

  @Parameters(paramLabel = "CHAPTER", description = "Show only these chapters.")
  List<String> chapters = new ArrayList<>();

  @Option(names = "--all", description = "Fold no chapter to fit the terminal.")
  boolean all;

  @Mixin SessionOptions options = new SessionOptions();

  @Override
  public void run() {
    chapters.replaceAll(name -> name.toLowerCase(Locale.ROOT));
    for (String name : chapters) {
      if (!Course.chapters().contains(name)) {
        throw new BadInput(
            "There is no chapter '%s'. Did you mean '%s'?"
                .formatted(name, Text.nearest(name, Course.chapters())));
      }
    }
    if (options.json && !chapters.isEmpty()) {
      throw new BadInput("--json lists the whole course. Leave out the chapters.");
    }
    int rows = Style.onTerminal() && !all && chapters.isEmpty() ? ROWS : Integer.MAX_VALUE;
    try (Session session = options.open()) {
      Kata.OUT.println(
          options.json
              ? Json.list(session)
              : new Listing(session, Style.forOutput())
                  .of(chapters.isEmpty() ? Course.chapters() : chapters, rows));
    }
  }
}
