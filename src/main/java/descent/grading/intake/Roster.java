package descent.grading.intake;

import descent.io.BadInput;
import descent.io.Inputs;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Sorts a class's download into one upload for each student. */
public final class Roster implements AutoCloseable {
  private static final int MAX_CLASS_ENTRIES = 500_000;
  private static final Pattern CANVAS = Pattern.compile("(?s)(.+?)_(?:LATE_)?(\\d+)_\\d+_(.+)");
  private static final Pattern MOODLE =
      Pattern.compile("(?s)(.+)_(\\d+)_assignsubmission_[a-z]+_?(.*)");
  private static final Pattern WORK =
      Pattern.compile("(?is)(.+?)\\.(zip|rar|7z|tar|tar\\.gz|tgz|java)");

  private record Who(String name, String id, boolean canvas) {}

  private final Map<Who, Upload> uploads = new LinkedHashMap<>();
  private final List<String> skipped = new ArrayList<>();
  private final List<Path> inputs = new ArrayList<>();
  private ZipFile zip;

  /** Reads a folder or a zip. {@code out} is where results go, which is nobody's submission. */
  public Roster(Path download, Path out, boolean outIsForResults) throws IOException {
    if (Files.isDirectory(download)) {
      readFolder(download, Inputs.real(out), outIsForResults);
    } else {
      inputs.add(download);
      readZip(download);
    }
    if (uploads.isEmpty()) {
      throw new BadInput(
          download + " holds no submission. It needs a folder or a zip for each student.");
    }
  }

  /** Returns the uploads by name. Namesakes are told apart by their ids. */
  public List<Upload> uploads() {
    Map<String, Long> namesakes =
        uploads.keySet().stream().collect(Collectors.groupingBy(Who::name, Collectors.counting()));
    List<Upload> named = new ArrayList<>();
    uploads.forEach(
        (who, upload) -> {
          boolean unique = namesakes.get(who.name()) == 1 || who.id().isEmpty();
          String student = unique ? who.name() : who.name() + " (" + who.id() + ")";
          named.add(new Upload(student, upload.canvasId(), upload.folders(), upload.items()));
        });
    named.sort(Comparator.comparing(Upload::student));
    return named;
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
    return tops.size() == 1 && !oneStudent && !MOODLE.matcher(tops.get(0)).matches()
        ? tops.get(0) + "/"
        : "";
  }

  private Optional<Upload> ownerOfFolder(String name) {
    Matcher moodle = MOODLE.matcher(name);
    if (moodle.matches()) {
      return Optional.of(uploadOf(new Who(moodle.group(1), moodle.group(2), false)));
    }
    // Only inside a submission is a folder named target a build's leavings.
    if (Item.isClutter(name) && !name.equals("target")) {
      if (!name.equals("__MACOSX") && !skipped.contains(name)) {
        skipped.add(name);
      }
      return Optional.empty();
    }
    return Optional.of(uploadOf(new Who(name, "", false)));
  }

  private void addFile(Item file) {
    Matcher moodle = MOODLE.matcher(file.path());
    Matcher canvas = CANVAS.matcher(file.path());
    Matcher work = WORK.matcher(file.path());
    if (file.path().isEmpty() || Item.isClutter(file.path())) {
      return;
    }
    if (moodle.matches()) {
      uploadOf(new Who(moodle.group(1), moodle.group(2), false))
          .items()
          .add(file.at(moodle.group(3)));
    } else if (canvas.matches()) {
      uploadOf(new Who(canvas.group(1), canvas.group(2), true))
          .items()
          .add(file.at(canvas.group(3)));
    } else if (work.matches()) {
      uploadOf(new Who(work.group(1), "", false)).items().add(file);
    } else {
      skipped.add(file.path());
    }
  }

  private Upload uploadOf(Who who) {
    return uploads.computeIfAbsent(
        who,
        any ->
            new Upload(
                who.name(), who.canvas() ? who.id() : "", new ArrayList<>(), new ArrayList<>()));
  }

  @Override
  public void close() throws IOException {
    if (zip != null) {
      zip.close();
    }
  }
}
