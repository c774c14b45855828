package descent.io;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.IOUtils;

/**
 * Keeps a folder for one run at a time. The lock is the operating system's, so it ends with its
 * process, and the file that a killed run leaves behind stops nobody.
 */
final class FolderLock implements AutoCloseable {
  static final String FILE = ".descent-lock";

  /** A process that opens its own lock a second time loses it on closing, so it looks here. */
  private static final Map<Path, FolderLock> HELD = new ConcurrentHashMap<>();

  static {
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> HELD.values().forEach(FolderLock::close)));
  }

  private final Path file;
  private final List<Path> newFolders = new ArrayList<>();
  private FileChannel channel;

  private FolderLock(Path folder) {
    file = folder.resolve(FILE);
    for (Path above = folder; above != null && !Files.exists(above); above = above.getParent()) {
      newFolders.add(above);
    }
  }

  /** Takes the folder, and makes it if need be, or refuses at once. */
  static FolderLock on(Path folder) {
    FolderLock lock = new FolderLock(Inputs.real(folder));
    try {
      if (HELD.putIfAbsent(lock.file, lock) == null && lock.take()) {
        return lock;
      }
    } catch (IOException e) {
      HELD.remove(lock.file, lock);
      throw Draft.cannotWrite(folder, e);
    }
    HELD.remove(lock.file, lock);
    throw new BadInput(
        folder
            + ": another run is using this folder. Wait for it to end, or choose another --out.");
  }

  private synchronized boolean take() throws IOException {
    while (channel == null) {
      Files.createDirectories(file.getParent());
      FileChannel opened = FileChannel.open(file, CREATE, WRITE, LinkOption.NOFOLLOW_LINKS);
      try {
        Object before = identity();
        if (isTaken(opened)) {
          return false;
        }
        // A run that has just ended has removed its file, and a lock on that one keeps nobody out.
        channel = Objects.equals(before, identity()) ? opened : null;
      } catch (NoSuchFileException removed) {
        channel = null;
      } finally {
        if (channel == null) {
          opened.close();
        }
      }
    }
    return true;
  }

  private Object identity() throws IOException {
    return Files.readAttributes(file, BasicFileAttributes.class).fileKey();
  }

  private static boolean isTaken(FileChannel opened) {
    try {
      return opened.tryLock() == null;
    } catch (IOException e) {
      // Some network drives have no locks, and results must still be written there.
      return false;
    }
  }

  /** Also removes the folders that it made, if nothing has been put in them. */
  @Override
  public synchronized void close() {
    if (channel != null) {
      file.toFile().delete();
      IOUtils.closeQuietly(channel);
      channel = null;
      newFolders.forEach(folder -> folder.toFile().delete());
      HELD.remove(file, this);
    }
  }
}
