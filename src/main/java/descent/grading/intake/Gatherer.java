package descent.grading.intake;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.io.ToolFailure;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/** Goes through an upload's folders and zips, within limits, and reads the exercise files. */
final class Gatherer {
  static final int MAX_ENTRIES = 20_000;
  static final long MAX_ZIP_BYTES = 100_000_000;
  static final long MAX_UNPACKED_BYTES = 500_000_000;

  private static final long MAX_SOURCE_BYTES = 20_000_000;

  /** An upload that is not graded at all. */
  static final class Refusal extends IOException {
    private static final long serialVersionUID = 1;

    Refusal(String message) {
      super(message);
    }
  }

  private final Map<Exercise, Map<String, String>> copies = new HashMap<>();
  private final Set<String> checkouts = new HashSet<>();
  private final Set<String> notes = new TreeSet<>();
  private final Strays strays = new Strays();
  private int entries;
  private boolean anyFile;
  private long sourceBytes;

  void gather(Upload upload) throws IOException {
    for (Path folder : upload.folders()) {
      walk(folder, "");
    }
    for (Item item : upload.items()) {
      take(item, true);
    }
  }

  /** Returns the text of each file with this exercise's name, by path. */
  Map<String, String> copiesOf(Exercise exercise) {
    return copies.getOrDefault(exercise, Map.of());
  }

  /** Says whether this folder, given with its last slash, has the course's own layout. */
  boolean isCheckout(String folder) {
    return checkouts.contains(folder);
  }

  /** Says whether there were only folders and zips with nothing in them. */
  boolean foundNothing() {
    return !anyFile && notes.isEmpty();
  }

  Set<String> notes() {
    return notes;
  }

  Strays strays() {
    return strays;
  }

  private void walk(Path folder, String prefix) throws IOException {
    try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
      for (Path child : children) {
        String name = Item.nameOf(child);
        if (Item.isClutter(name)) {
          continue;
        }
        if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
          count(1);
          walk(child, prefix + name + "/");
        } else if (Files.isRegularFile(child, LinkOption.NOFOLLOW_LINKS)) {
          take(Item.of(prefix + name, child), true);
        } else if (Files.isDirectory(child) || exerciseNamed(name).isPresent()) {
          notes.add(
              prefix
                  + name
                  + " is a link or a device, and was not followed. Hand in the real file.");
        }
      }
    }
  }

  private void take(Item item, boolean opensZips) throws IOException {
    count(1);
    if (item.leavesItsFolder()) {
      throw new Refusal(
          "The path "
              + item.path()
              + " leaves its folder, so nothing was graded. Zip the work again.");
    }
    if (Arrays.stream(item.path().split("/")).anyMatch(Item::isClutter)) {
      return;
    }
    Matcher landmark =
        Pattern.compile("(|.*/)(exercises/descent/.*|src/course/.*)").matcher(item.path());
    if (landmark.matches()) {
      checkouts.add(landmark.group(1));
    }
    anyFile |= !item.name().isEmpty() && !item.isZip();
    Optional<Exercise> exercise = exerciseNamed(item.name());
    if (exercise.isPresent()) {
      read(item, exercise.get());
    } else if (item.isZip() && opensZips) {
      unzip(item);
    } else if (item.name().matches("(?i).*\\.(zip|rar|7z|tar|tgz|gz)")) {
      notes.add(item.path() + " was not opened. Only zips are, and not those inside a zip.");
    } else {
      strays.add(item.path());
    }
  }

  private void read(Item item, Exercise exercise) throws IOException {
    try (InputStream in = item.opener().open()) {
      String text = SourceTree.decode(in);
      sourceBytes += text.length();
      if (sourceBytes > MAX_SOURCE_BYTES) {
        throw new Refusal(
            "The exercise files are past the limit of 20 MB in all, so nothing was graded.");
      }
      Map<String, String> found = copies.computeIfAbsent(exercise, any -> new TreeMap<>());
      // Canvas can deliver two uploads under one name.
      found.put(
          item.path() + (found.containsKey(item.path()) ? " (" + found.size() + ")" : ""), text);
    }
  }

  private void unzip(Item item) throws IOException {
    String tooLarge =
        item.path()
            + " is past the limit of 100 MB zipped or 500 MB unzipped, so nothing was graded.";
    if (item.size() > MAX_ZIP_BYTES) {
      throw new Refusal(tooLarge);
    }
    Path copy = scratchFile();
    try {
      fill(copy, item);
      try (ZipFile zip = Item.openZip(copy)) {
        if (entries + zip.size() > MAX_ENTRIES) {
          count(zip.size());
        }
        if (zip.stream().mapToDouble(ZipEntry::getSize).sum() > MAX_UNPACKED_BYTES) {
          throw new Refusal(tooLarge);
        }
        for (ZipEntry entry : Collections.list(zip.entries())) {
          Item inner = Item.of(zip, entry);
          take(inner.leavesItsFolder() ? inner : inner.at(item.path() + "/" + inner.path()), false);
        }
      }
    } catch (ZipException | EOFException | IllegalArgumentException e) {
      throw new Refusal(
          item.path()
              + " is corrupt, encrypted or not a zip, so nothing was graded. It has to be handed in again.");
    } finally {
      Files.delete(copy);
    }
  }

  private static Path scratchFile() {
    try {
      return Files.createTempFile("descent", ".zip");
    } catch (IOException e) {
      throw noRoom(e);
    }
  }

  /** A zip that cannot be read is the submission's fault. A disk that cannot hold it is not. */
  private static void fill(Path copy, Item item) throws IOException {
    InputStream in = item.opener().open();
    try (in;
        OutputStream out = Files.newOutputStream(copy)) {
      // The size that an outer zip declares may be a lie.
      IOUtils.copyLarge(in, out, 0, MAX_ZIP_BYTES);
    } catch (ZipException | EOFException e) {
      throw e;
    } catch (IOException e) {
      throw noRoom(e);
    }
  }

  private static ToolFailure noRoom(IOException e) {
    return new ToolFailure(
        "A zip could not be opened (%s). Free some space in %s, and try again."
            .formatted(e.getMessage(), System.getProperty("java.io.tmpdir")));
  }

  private void count(int more) throws Refusal {
    entries += more;
    if (entries > MAX_ENTRIES) {
      throw new Refusal(
          "The submission is past the limit of 20,000 entries, so nothing was graded. Hand in exercises/ alone.");
    }
  }

  /**
   * Browsers and Canvas number a second upload: "Adam (1).java", "Adam (1)-1.java",
   * "Adam-UUID.java".
   */
  private static Optional<Exercise> exerciseNamed(String name) {
    String plain =
        name.replaceFirst(
            "(?i)(-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|-\\d+|[ +]?\\(\\d+\\))+(?=\\.java$)",
            "");
    return Course.exercises().stream()
        .filter(e -> e.fileName().equalsIgnoreCase(plain))
        .findFirst();
  }
}
