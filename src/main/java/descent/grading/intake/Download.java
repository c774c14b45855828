package descent.grading.intake;

import descent.io.BadInput;
import descent.io.Inputs;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;

/** Sorts a class's download into one upload for each student. */
public final class Download implements AutoCloseable {
  private static final int MAX_CLASS_ENTRIES = 500_000;
  private static final Pattern WORK =
      Pattern.compile("(?is)(.+?)\\.(zip|rar|7z|tar|tar\\.gz|tgz|java)");

  private final Roster roster;
  private final Map<Origin, Upload> uploads = new LinkedHashMap<>();
  private final List<String> skipped = new ArrayList<>();
  private final List<Path> inputs = new ArrayList<>();
  private final Map<String, Moment> times = new HashMap<>();
  private ZipFile zip;

  /** Reads a folder or a zip. {@code out} is where results go, which is nobody's submission. */
  public Download(Path download, Roster roster, Path out, boolean outIsForResults)
      throws IOException {
    this.roster = roster;
    if (Files.isDirectory(download)) {
      readFolder(download, Inputs.real(out), outIsForResults);
    } else {
      inputs.add(download);
      readZip(download);
    }
    if (uploads.isEmpty() && roster.entries().isEmpty()) {
      throw new BadInput(
          download + " holds no submission. It needs a folder or a zip for each student.");
    }
  }

  public List<Upload> uploads() {
    return List.copyOf(uploads.values());
  }

  /** Gives a student the time at which the download says that they handed in. */
  public Enrolment timed(Enrolment student) {
    return student.submittedAt(Optional.ofNullable(times.get(student.upload().origin().name())));
  }

  /** Returns the files and folders that hold the submissions. */
  public List<Path> inputs() {
    return inputs;
  }

  /** Returns the loose files that belong to nobody. */
  public List<String> skipped() {
    return skipped;
  }

  private void readFolder(Path download, Path out, boolean outIsForResults) throws IOException {
    // Results may lie beside the students' folders, as they do after a plain `grade --class .`.
    if (!Inputs.real(download).equals(out.getParent()) || !outIsForResults) {
      inputs.add(download);
    }
    try (Stream<Path> children = Files.list(download)) {
      for (Path child : children.sorted().toList()) {
        if (!inputs.contains(download)
            && !Files.isSymbolicLink(child)
            && Inputs.real(child).equals(out)) {
          continue;
        }
        inputs.add(child);
        String name = Item.nameOf(child);
        if (Files.isDirectory(child)) {
          ownerOfFolder(name).ifPresent(upload -> upload.folders().add(child));
        } else {
          addFile(new Item(name, child.toFile().length(), () -> Files.newInputStream(child)));
        }
      }
    }
  }

  private void readZip(Path download) throws IOException {
    try {
      zip = Item.openZip(download);
    } catch (ZipException | EOFException e) {
      throw new BadInput(download + " is neither a folder nor a sound zip. Download it again.");
    }
    if (zip.size() > MAX_CLASS_ENTRIES) {
      throw new BadInput(
          download + " is past the limit of 500,000 entries. Unzip it, and grade the folder.");
    }
    List<Item> items = zip.stream().map(entry -> Item.of(zip, entry)).toList();
    String wrapper = wrapperOf(items);
    for (Item item : items) {
      String path =
          item.path().startsWith(wrapper) ? item.path().substring(wrapper.length()) : item.path();
      int slash = path.indexOf('/');
      if (slash < 0) {
        addFile(item.at(path));
      } else if (item.at(path.substring(0, slash + 1)).leavesItsFolder()) {
        skipped.add(path);
      } else {
        ownerOfFolder(path.substring(0, slash))
            .ifPresent(upload -> upload.items().add(item.at(path.substring(slash + 1))));
      }
    }
  }

  /**
   * Returns the folder that everything lies in, when an instructor has zipped the class's folder.
   */
  private static String wrapperOf(List<Item> items) {
    List<String> tops =
        items.stream()
            .map(item -> item.path().replaceFirst("(?s)/.*", ""))
            .filter(top -> top.equals("target") || !Item.isClutter(top))
            .distinct()
            .toList();
    boolean oneStudent =
        items.stream()
            .anyMatch(
                item -> item.path().matches("[^/]+/(exercises/.*|descent/.*|[A-Z]\\w+\\.java)"));
    return tops.size() == 1 && !oneStudent && Origin.ofMoodle(tops.get(0)).isEmpty()
        ? tops.get(0) + "/"
        : "";
  }

  private Optional<Upload> ownerOfFolder(String name) {
    // Only inside a submission is a folder named target a build's leavings.
    if (Item.isClutter(name) && !name.equals("target")) {
      if (!name.equals("__MACOSX") && !skipped.contains(name)) {
        skipped.add(name);
      }
      return Optional.empty();
    }
    return Optional.of(
        uploadOf(Origin.ofMoodle(name).map(Origin.Named::origin).orElse(Origin.plain(name))));
  }

  private void addFile(Item file) throws IOException {
    if (file.path().isEmpty() || Item.isClutter(file.path())) {
      return;
    }
    if (file.path().equals(GradescopeMetadata.OF_EXPORT)) {
      times.putAll(GradescopeMetadata.timesIn(file));
    }
    Optional<Origin.Named> named =
        Origin.ofMoodle(file.path()).or(() -> Origin.ofCanvas(file.path(), roster::hasId));
    Matcher work = WORK.matcher(file.path());
    String stem = FilenameUtils.removeExtension(file.path());
    if (named.isPresent()) {
      uploadOf(named.get().origin()).items().add(file.at(named.get().file()));
    } else if (work.matches() || !roster.named(stem).isEmpty()) {
      uploadOf(Origin.plain(work.matches() ? work.group(1) : stem)).items().add(file);
    } else {
      skipped.add(file.path());
    }
  }

  private Upload uploadOf(Origin origin) {
    return uploads.merge(
        origin.owner(),
        new Upload(origin.name(), origin, new ArrayList<>(), new ArrayList<>()),
        (old, more) ->
            new Upload(old.student(), old.origin().and(origin), old.folders(), old.items()));
  }

  @Override
  public void close() throws IOException {
    if (zip != null) {
      zip.close();
    }
  }
}
