package descent.play;

import descent.worker.Cancelled;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Work that may be slow, done on a thread of its own so that the page need not wait. New work calls
 * off any that is unfinished. Results are kept until a file changes.
 */
final class Backlog implements AutoCloseable {
  private final ExecutorService thread = Executors.newSingleThreadExecutor();
  private final Map<Object, CompletableFuture<Object>> tasks = new HashMap<>();
  private String files = "";
  private boolean awaited;
  private int lateResults;

  /** Takes a digest of the files, and drops all work on any others. */
  synchronized void turnTo(String digest) {
    if (!digest.equals(files)) {
      files = digest;
      tasks.values().forEach(task -> task.completeExceptionally(new Cancelled()));
      tasks.clear();
    }
  }

  /** Says whether the page has been answered without some result that is still to come. */
  synchronized boolean isAwaited() {
    return awaited;
  }

  /** Counts the times that such a result has come. */
  synchronized int lateResults() {
    return lateResults;
  }

  /**
   * Returns the result of some work, if it comes in time. The work is begun once for each key, and
   * is given a way to ask whether it has been called off.
   */
  <T> Optional<T> result(Object key, Duration patience, Function<BooleanSupplier, T> work) {
    CompletableFuture<Object> task = begin(key, work);
    task.handle((result, thrown) -> true)
        .completeOnTimeout(false, patience.toMillis(), TimeUnit.MILLISECONDS)
        .join();
    return collect(key, task);
  }

  private synchronized CompletableFuture<Object> begin(
      Object key, Function<BooleanSupplier, ?> work) {
    if (!tasks.containsKey(key)) {
      tasks.values().removeIf(older -> older.completeExceptionally(new Cancelled()));
      CompletableFuture<Object> task = new CompletableFuture<>();
      tasks.put(key, task);
      thread.execute(() -> perform(task, work));
    }
    return tasks.get(key);
  }

  private void perform(CompletableFuture<Object> task, Function<BooleanSupplier, ?> work) {
    try {
      if (!task.isDone()) {
        task.complete(work.apply(task::isDone));
      }
    } catch (RuntimeException e) {
      task.completeExceptionally(e);
    }
    announce();
  }

  private synchronized void announce() {
    if (awaited && tasks.values().stream().allMatch(CompletableFuture::isDone)) {
      awaited = false;
      lateResults++;
    }
  }

  @SuppressWarnings("unchecked")
  private synchronized <T> Optional<T> collect(Object key, CompletableFuture<Object> task) {
    try {
      awaited |= !task.isDone();
      return Optional.ofNullable((T) task.getNow(null));
    } catch (CompletionException e) {
      // A failure is told once, and the work is then tried again.
      tasks.remove(key, task);
      return ExceptionUtils.rethrow(e.getCause());
    }
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }
}
