package descent.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What one command writes into one folder. It never touches an input, replaces only files that the
 * tool wrote and nobody has changed since, and changes nothing until {@link #commit}.
 */
public final class Output implements AutoCloseable {
  /** Knows the tool's files by their content, where no ledger lists them. */
  public interface Signature {
    boolean isOn(String name, Path file) throws IOException;
  }

  private final Path folder;
  private final Inputs inputs;
  private final Signature signature;
  private final Ledger ledger;
  private final boolean keepsLedger;
  private final Draft draft;
  private final Optional<FolderLock> lock;
  private final Set<String> written = new LinkedHashSet<>();
  private final Set<String> removed = new TreeSet<>();

  private Output(Path folder, Inputs inputs, Signature signature, boolean keepsLedger) {
    inputs.keepOut(folder);
    if (Files.isRegularFile(folder)) {
      throw new BadInput(folder + " is a file, where a folder is needed. Choose another place.");
    }
    this.folder = folder;
    this.inputs = inputs;
    this.signature = signature;
    this.keepsLedger = keepsLedger;
    this.draft = new Draft(folder);
    this.lock = keepsLedger ? Optional.of(FolderLock.on(folder)) : Optional.empty();
    try {
      this.ledger = keepsLedger ? Ledger.read(folder) : new Ledger();
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /**
   * Opens a folder of results, in which it keeps a ledger of what it wrote. No other run can open
   * it until this is closed.
   */
  public static Output toResults(Path folder, Inputs inputs, Signature signature) {
    return new Output(folder, inputs, signature, true);
  }

  /** Opens a folder of the user's own, in which it leaves nothing but the files. */
  public static Output among(Path folder, Inputs inputs, Signature signature) {
    return new Output(folder, inputs, signature, false);
  }

  /** Says whether a folder is absent, or holds only what a run keeps there before its results. */
  public static boolean isUnused(Path folder) {
    String[] others =
        folder
            .toFile()
            .list((in, name) -> !name.equals(FolderLock.FILE) && !name.startsWith(Draft.PREFIX));
    return others == null ? !Files.exists(folder) : others.length == 0;
  }

  /** Says whether the start of a file matches a pattern. */
  public static boolean begins(Path file, String pattern) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      String start = new String(in.readNBytes(4000), UTF_8);
      return Pattern.compile(pattern, Pattern.DOTALL).matcher(start).lookingAt();
    }
  }

  /** Says whether the name is free, or holds just what the tool put there. */
  public boolean mayReplace(String name) {
    Path file = folder.resolve(name);
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      return !Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }
    try {
      return lists(name) ? ledger.vouchesFor(name, file) : signature.isOn(name, file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public boolean lists(String name) {
    return ledger.names().contains(name);
  }

  /** Says whether every file that was written here is still there. */
  public boolean isComplete() {
    return !ledger.names().isEmpty()
        && ledger.names().stream().allMatch(name -> Files.exists(folder.resolve(name)));
  }

  /** Refuses now, before any long work, if one of these could not be written. That closes it. */
  public Output claim(String... names) {
    try {
      refuseWhatIsNotOurs(names);
    } catch (RuntimeException e) {
      close();
      throw e;
    }
    return this;
  }

  private void refuseWhatIsNotOurs(String... names) {
    for (String name : names) {
      Path file = folder.resolve(name);
      inputs.keepOut(file);
      if (!mayReplace(name)) {
        throw new BadInput(
            "%s %s, so it is not replaced. Move it away, or choose another place for the output."
                .formatted(
                    file,
                    lists(name)
                        ? "has been changed since Descent wrote it"
                        : "was not written by Descent"));
      }
    }
  }

  public synchronized OutputStream open(String name) {
    if (keepsLedger && written.isEmpty()) {
      // It goes in first, so that it knows each file whenever the run may be killed.
      draft.write(folder.resolve(Ledger.FILE), new byte[0]);
    }
    written.add(name);
    return draft.open(folder.resolve(name));
  }

  public void write(String name, String text) {
    write(name, text.getBytes(UTF_8));
  }

  public void write(String name, byte[] bytes) {
    try (OutputStream out = open(name)) {
      out.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Has the commit remove a file, if it is the tool's own. */
  public void discard(String name) {
    if (mayReplace(name)) {
      removed.add(name);
    }
  }

  /** Has the commit remove the tool's own files under this path, unless they are written anew. */
  public void clear(String path) throws IOException {
    if (Files.isDirectory(folder.resolve(path), LinkOption.NOFOLLOW_LINKS)) {
      try (Stream<Path> files = Files.walk(folder.resolve(path))) {
        files
            .filter(Files::isRegularFile)
            .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
            .filter(this::mayReplace)
            .forEach(removed::add);
      }
    }
    ledger.names().stream()
        .filter(name -> name.startsWith(path) && !Files.exists(folder.resolve(name)))
        .forEach(removed::add);
  }

  public void commit() throws IOException {
    claim(written.toArray(String[]::new));
    removed.removeAll(written);
    removed.forEach(name -> inputs.keepOut(folder.resolve(name)));
    ledger.names().removeAll(removed);
    if (keepsLedger && !written.isEmpty()) {
      for (String name : written) {
        ledger.enter(name, draft.of(folder.resolve(name)), folder.resolve(name));
      }
      draft.write(folder.resolve(Ledger.FILE), ledger.toJson());
    }
    draft.commit();
    if (keepsLedger && ledger.names().isEmpty()) {
      removed.add(Ledger.FILE);
    }
    for (String name : removed) {
      remove(folder.resolve(name));
    }
  }

  /** Also removes the folders that this leaves empty. */
  private void remove(Path file) throws IOException {
    Files.deleteIfExists(file);
    Path above = file.getParent();
    while (above != null
        && above.startsWith(folder)
        && !Files.isSymbolicLink(above)
        && above.toFile().delete()) {
      above = above.getParent();
    }
  }

  @Override
  public void close() {
    draft.close();
    lock.ifPresent(FolderLock::close);
    if (removed.contains(Ledger.FILE) && !Files.isSymbolicLink(folder)) {
      // Its lock was all that it still held, unless the user has files there.
      folder.toFile().delete();
    }
  }
}
