package descent.answers;

import static org.assertj.core.api.Assertions.assertThat;

import descent.worker.Checker;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Runs many checks on all cores, with one warm worker for each. */
final class Checkers {
  /** Fewer items are done before a second worker would be warm. */
  private static final int WORTH_MORE_WORKERS = 40;

  private Checkers() {}

  /** Returns the complaints: {@code judge} gives one, or nothing, for each item. */
  static <T> List<String> complaints(
      List<T> items, BiFunction<Checker, T, Optional<String>> judge) {
    Queue<T> waiting = new ConcurrentLinkedQueue<>(items);
    Queue<String> complaints = new ConcurrentLinkedQueue<>();
    int cores = Math.min(4, Runtime.getRuntime().availableProcessors());
    IntStream.range(0, items.size() < WORTH_MORE_WORKERS ? 1 : cores)
        .parallel()
        .forEach(
            core -> {
              try (Checker checker = new Checker()) {
                for (T item = waiting.poll(); item != null; item = waiting.poll()) {
                  judge.apply(checker, item).ifPresent(complaints::add);
                }
              }
            });
    return complaints.stream().sorted().toList();
  }

  static void expectNone(List<String> complaints) {
    assertThat(complaints).withFailMessage(() -> String.join("\n", complaints)).isEmpty();
  }
}
