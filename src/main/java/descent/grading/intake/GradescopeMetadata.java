package descent.grading.intake;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import descent.io.Storage;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Reads the times in Gradescope's two kinds of metadata: an autograder's, and an export's. */
public final class GradescopeMetadata {
  public static final String OF_EXPORT = "submission_metadata.yml";
  private static final String CREATED = "  :created_at: ";

  private record Dates(String dueDate) {}

  private record User(Dates assignment) {}

  private record Metadata(String createdAt, Dates assignment, List<User> users) {}

  private GradescopeMetadata() {}

  static Lateness beside(Path submission) {
    Path file = submission.toAbsolutePath().normalize().resolveSibling("submission_metadata.json");
    if (!Files.exists(file)) {
      return Lateness.UNKNOWN;
    }
    Lateness unreadable =
        Lateness.doubtful("Gradescope's submission_metadata.json has no dates that can be read.");
    try {
      Metadata metadata =
          new GsonBuilder()
              .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
              .create()
              .fromJson(Storage.read(file), Metadata.class);
      if (metadata == null || metadata.createdAt() == null) {
        return unreadable;
      }
      Optional<Moment> submitted = Optional.of(Moment.of(metadata.createdAt()));
      Optional<OffsetDateTime> due = dueIn(metadata);
      if (due.isEmpty()) {
        return unreadable.at(submitted, List.of());
      }
      Moment own = Moment.of(due.get().toString());
      boolean extended = dueIn(metadata.assignment()).filter(due.get()::isEqual).isEmpty();
      return new Lateness(
          OffsetDateTime.parse(metadata.createdAt()).isAfter(due.get())
              ? Lateness.Flag.LATE
              : Lateness.Flag.ON_TIME,
          Optional.empty(),
          Optional.empty(),
          submitted,
          Optional.of(own),
          extended ? List.of(own) : List.of());
    } catch (JsonParseException | DateTimeParseException e) {
      return unreadable;
    }
  }

  /** A student's own date holds their extension, and a group has its members' latest. */
  private static Optional<OffsetDateTime> dueIn(Metadata metadata) {
    return Objects.requireNonNullElse(metadata.users(), List.<User>of()).stream()
        .filter(Objects::nonNull)
        .flatMap(user -> dueIn(user.assignment()).or(() -> dueIn(metadata.assignment())).stream())
        .max(Comparator.naturalOrder())
        .or(() -> dueIn(metadata.assignment()));
  }

  private static Optional<OffsetDateTime> dueIn(Dates dates) {
    return Optional.ofNullable(dates).map(Dates::dueDate).map(OffsetDateTime::parse);
  }

  /**
   * Returns each submission's time, by its folder's name. The file has the output of every attempt
   * and can be very large, so it is read by the line.
   */
  static Map<String, Moment> timesIn(Item export) throws IOException {
    Map<String, Moment> times = new HashMap<>();
    try (BufferedReader text = new BufferedReader(Storage.reader(export.opener().open()))) {
      String folder = "";
      for (String line = text.readLine(); line != null; line = text.readLine()) {
        if (line.matches("submission_\\d+:")) {
          folder = line.replace(":", "");
        } else if (line.startsWith(CREATED)) {
          times.put(
              folder, Moment.of(line.substring(CREATED.length()).replaceAll("^&\\w+ |['\"]", "")));
        }
      }
    }
    return times;
  }
}
