package descent.checks.testing;

import descent.checks.support.StandIns;
import descent.checks.support.SuiteChecks;
import descent.core.Batching;
import descent.subjects.Passes;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

class BatchingSuiteTest extends SuiteChecks<BatchingSuiteTest.Maker> {
  interface Maker {
    Batching make(int rows, int batchSize);
  }

  BatchingSuiteTest() {
    super(Passes.class);
    right(
        "takes the rows in their order", (rows, size) -> StandIns.inTurn(cut(rows, size, i -> i)));
    right(
        "takes the rows backwards",
        (rows, size) -> StandIns.inTurn(cut(rows, size, i -> rows - 1 - i)));

    wrong(
        "drops the rows that do not fill a batch",
        (rows, size) -> StandIns.inTurn(cut(rows / size * size, size, i -> i)));
    wrong(
        "fills every batch, with rows from the next pass if need be",
        (rows, size) -> {
          PrimitiveIterator.OfInt ring = IntStream.iterate(0, row -> (row + 1) % rows).iterator();
          return random -> IntStream.generate(ring::nextInt).limit(size).toArray();
        });
    wrong(
        "draws each batch on its own, from all the rows",
        (rows, size) -> {
          Batching sizes = new Passes(rows, size);
          return random ->
              random.ints(0, rows).distinct().limit(sizes.next(random).length).toArray();
        });
    wrong(
        "counts a pass's batches as rows / batchSize + 1",
        (rows, size) -> {
          List<int[]> pass = cut(rows, size, i -> i);
          if (rows % size == 0) {
            pass.add(new int[0]);
          }
          return StandIns.inTurn(pass);
        });
    wrong(
        "spreads the rows evenly over a pass's batches",
        (rows, size) -> {
          int count = cut(rows, size, i -> i).size();
          return StandIns.inTurn(
              IntStream.range(0, count)
                  .mapToObj(k -> IntStream.range(0, rows).filter(i -> i % count == k).toArray())
                  .toList());
        });
    wrong(
        "goes back to row 1 when it runs out of rows",
        (rows, size) -> {
          Iterator<int[]> first = cut(rows, size, i -> i).iterator();
          Batching later = StandIns.inTurn(cut(rows, size, i -> Math.min(i + 1, rows - 1)));
          return random -> first.hasNext() ? first.next() : later.next(random);
        });
  }

  /** Cuts a sequence of rows into batches, of which the last may be short. */
  private static List<int[]> cut(int length, int size, IntUnaryOperator rowAt) {
    List<int[]> batches = new ArrayList<>();
    for (int from = 0; from < length; from += size) {
      batches.add(IntStream.range(from, Math.min(from + size, length)).map(rowAt).toArray());
    }
    return batches;
  }
}
