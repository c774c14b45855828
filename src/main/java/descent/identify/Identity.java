package descent.identify;

import com.google.gson.GsonBuilder;
import descent.course.Dialect;
import descent.io.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** What a log shows. */
public final class Identity {
  private static final int FORMAT = 1;

  private final List<FittedRule> matches;
  private final List<String> notes;

  /**
   * Takes the simplest rules that explain every step, which the log cannot tell apart. The notes
   * say what would tell them apart, or else why there are none.
   */
  Identity(List<FittedRule> matches, List<String> notes) {
    this.matches = matches;
    this.notes = notes;
  }

  List<FittedRule> matches() {
    return matches;
  }

  List<String> notes() {
    return notes;
  }

  public boolean isNamed() {
    return !matches.isEmpty();
  }

  public String text() {
    StringJoiner text = new StringJoiner("\n\n");
    if (matches.size() > 1) {
      text.add(matches.size() + " rules fit this log equally well.");
    }
    matches.forEach(match -> text.add(match.text()));
    notes.forEach(note -> text.add(Text.sentence(note)));
    return Text.printable(text.toString());
  }

  public String json() {
    List<Map<String, Object>> entries = new ArrayList<>();
    for (FittedRule match : matches) {
      Dialect dialect = match.candidate().dialect();
      Map<String, Object> entry = new LinkedHashMap<>();
      entry.put("rule", dialect.rule());
      entry.put("form", dialect.form());
      entry.put("libraries", match.libraries());
      entry.put("settings", match.groups().get(0).settings());
      entry.put("undetermined", match.undetermined());
      entry.put("error", match.error());
      entry.put("mistake", dialect.mistake());
      if (match.groups().size() > 1) {
        entry.put("groups", match.groups());
      }
      entries.add(entry);
    }
    Map<String, Object> all = new LinkedHashMap<>(Map.of("format", FORMAT));
    all.put("matches", entries);
    all.put("notes", notes);
    return new GsonBuilder().serializeNulls().disableHtmlEscaping().create().toJson(all);
  }
}
