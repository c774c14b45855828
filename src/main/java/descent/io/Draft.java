package descent.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.output.ProxyOutputStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Files that take their places all together or not at all. They are first written whole into a
 * hidden folder, so a full disk or an interruption finds the old ones untouched.
 */
final class Draft implements AutoCloseable {
  static final String PREFIX = ".descent-draft-";
  private static final Set<Draft> OPEN = ConcurrentHashMap.newKeySet();

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> OPEN.forEach(Draft::close)));
  }

  private final Path folder;
  private final Map<Path, Path> drafts = new LinkedHashMap<>();
  private Path scratch;

  Draft(Path folder) {
    this.folder = folder;
  }

  synchronized OutputStream open(Path target) {
    try {
      Path draft = scratch().resolve(Integer.toString(drafts.size()));
      // A file written again keeps its first place in the order.
      drafts.putIfAbsent(target, draft);
      return new ProxyOutputStream(
          new BufferedOutputStream(Files.newOutputStream(drafts.get(target)))) {
        @Override
        protected void handleIOException(IOException e) {
          throw cannotWrite(target, e);
        }
      };
    } catch (IOException e) {
      throw cannotWrite(target, e);
    }
  }

  void write(Path target, byte[] bytes) {
    try (OutputStream out = open(target)) {
      out.write(bytes);
    } catch (IOException e) {
      throw cannotWrite(target, e);
    }
  }

  /** Returns where a target's new content waits. */
  synchronized Path of(Path target) {
    return drafts.get(target);
  }

  /** Moves the files in, and moves the old ones back if any of them cannot be. */
  synchronized void commit() {
    Deque<Path> begun = new ArrayDeque<>();
    for (Path target : drafts.keySet()) {
      try {
        Files.createDirectories(target.toAbsolutePath().getParent());
        // The last is replaced in one step: nothing can fail after it.
        if (begun.size() < drafts.size() - 1 && Files.exists(target)) {
          move(target, oldOf(target));
        }
        move(drafts.get(target), target);
        begun.push(target);
      } catch (IOException e) {
        undo(target, false);
        begun.forEach(replaced -> undo(replaced, true));
        throw cannotWrite(target, e);
      }
    }
  }

  private void undo(Path target, boolean replaced) {
    try {
      if (Files.exists(oldOf(target))) {
        move(oldOf(target), target);
      } else if (replaced) {
        Files.delete(target);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Path oldOf(Path target) {
    return scratch.resolve(drafts.get(target).getFileName() + ".old");
  }

  private static void move(Path from, Path to) throws IOException {
    try {
      Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    } catch (AtomicMoveNotSupportedException e) {
      // A folder on the way is a link to another disk.
      Files.move(from, to, StandardCopyOption.REPLACE_EXISTING);
    }
  }

  private Path scratch() throws IOException {
    if (scratch == null) {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      sweep();
      OPEN.add(this);
      // Not createTempDirectory, whose SecureRandom would slow every cold start.
      String name = PREFIX + ProcessHandle.current().pid() + "-" + System.identityHashCode(this);
      scratch = Files.createDirectories(folder.resolve(name));
    }
    return scratch;
  }

  /** Clears up after runs that were killed outright. */
  private void sweep() throws IOException {
    try (DirectoryStream<Path> found = Files.newDirectoryStream(folder, PREFIX + "[0-9]*-*")) {
      for (Path left : found) {
        String pid = StringUtils.substringBetween(left.getFileName().toString(), PREFIX, "-");
        if (ProcessHandle.of(Long.parseLong(pid)).isEmpty()) {
          FileUtils.deleteQuietly(left.toFile());
        }
      }
    }
  }

  static BadInput cannotWrite(Path target, IOException e) {
    if (e instanceof FileAlreadyExistsException inTheWay) {
      return new BadInput(
          inTheWay.getFile() + " is a file, where a folder is needed. Choose another place.");
    }
    String reason = e instanceof FileSystemException named ? named.getReason() : e.getMessage();
    return new BadInput(
        "Cannot write %s (%s), so it is as it was. Check the free space and the permissions, and close any program that has it open."
            .formatted(target, Objects.requireNonNullElse(reason, "permission denied")));
  }

  @Override
  public synchronized void close() {
    if (scratch != null && !scratch.toFile().delete()) {
      FileUtils.deleteQuietly(scratch.toFile());
    }
    OPEN.remove(this);
  }
}
