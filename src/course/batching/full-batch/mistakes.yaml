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
  edit: {"IntStream.range(0, rows).toArray()": "new int[rows]"}
  says: Your batch is row 0, N times over. A new array holds zeros until it is filled.
- id: array-reused
  edit: {"@Override": "int[] all; @Override", "return IntStream": "return all = all != null ? all : IntStream"}
  says: You hand out the same array every time, so a caller who changes one batch changes them all.
