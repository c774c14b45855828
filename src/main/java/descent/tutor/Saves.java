package descent.tutor;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.Folder;
import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/**
 * Finds out which exercises have been saved, by their content. File events only say when to look,
 * so it does not matter how an editor saves, or whether the events arrive at all.
 */
final class Saves implements AutoCloseable {
  /** How long an editor may leave a file empty or absent in the middle of saving it. */
  private static final Duration SETTLE = Duration.ofMillis(300);

  private final Folder tree;
  private final Map<Exercise, Optional<String>> seen = new HashMap<>();
  private WatchService events;

  Saves(Folder tree) {
    this.tree = tree;
    Course.exercises().forEach(exercise -> seen.put(exercise, tree.read(exercise)));
  }

  /** Calls {@code wake} on each file event from now on. */
  void listen(Runnable wake) throws IOException {
    events = tree.root().getFileSystem().newWatchService();
    for (Exercise exercise : Course.exercises()) {
      Path folder = tree.fileOf(exercise).getParent();
      if (Files.isDirectory(folder)) {
        folder.register(
            events, StandardWatchEventKinds.ENTRY_CREATE, StandardWatchEventKinds.ENTRY_MODIFY);
      }
    }
    Thread listener = new Thread(() -> relay(wake));
    listener.setDaemon(true);
    listener.start();
  }

  /** Returns those of the exercises that have changed since the last call. */
  List<Exercise> take(List<Exercise> exercises) {
    List<Exercise> changed = new ArrayList<>();
    for (Exercise exercise : exercises) {
      if (pending(exercise)) {
        Optional<String> settled = settle(exercise);
        if (!settled.equals(seen.put(exercise, settled))) {
          changed.add(exercise);
        }
      }
    }
    return changed;
  }

  boolean pending(Exercise exercise) {
    return !tree.read(exercise).equals(seen.get(exercise));
  }

  private Optional<String> settle(Exercise exercise) {
    long deadline = System.nanoTime() + SETTLE.toNanos();
    Optional<String> text = tree.read(exercise);
    while (text.orElse("").isEmpty() && System.nanoTime() < deadline) {
      LockSupport.parkNanos(Duration.ofMillis(2).toNanos());
      text = tree.read(exercise);
    }
    return text;
  }

  private void relay(Runnable wake) {
    try {
      while (true) {
        WatchKey key = events.take();
        key.pollEvents();
        key.reset();
        wake.run();
      }
    } catch (InterruptedException | ClosedWatchServiceException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() throws IOException {
    if (events != null) {
      events.close();
    }
  }
}
