- id: last-row-dropped
  edit: {"range(0, rows)": "range(0, rows - 1)"}
  says: Your batch lacks the last row. Look at where your range ends.
- id: counted-from-one
  edit: {"range(0, rows)": "rangeClosed(1, rows)"}
  says: Your indices run from 1 to N. Rows are numbered from 0.
- id: one-too-many
  edit: {"range(0, rows)": "rangeClosed(0, rows)"}
  says: Your batch includes the index N, which is one past the last row.
- id: never-filled
  lacks: true
  edit: {"IntStream.range(0, rows).toArray()": "new int[rows]"}
  says: Your batch is row 0, N times over. A new array holds zeros until it is filled.
- id: array-reused
  edit: {"@Override": "int[] all; @Override", "return IntStream": "return all = all != null ? all : IntStream"}
  says: You hand out the same array every time, so a caller who changes one batch changes them all.
- id: one-row-of-a-pass
  lacks: true
  source: |
    package descent.batching;
    import java.util.*;
    public final class FullBatch implements descent.core.Batching {
      private final List<Integer> order = new ArrayList<>();
      private int used;
      public FullBatch(int rows) { for (int i = 0; i < rows; i++) order.add(i); }
      public int[] next(Random random) {
        if (used % order.size() == 0) Collections.shuffle(order, random);
        return new int[] {order.get(used++ % order.size())};
      }
    }
  says: You return the rows one at a time, in shuffled passes, as `epochs` does. Here every batch has them all.
- shared: [one-random-row=rows]
