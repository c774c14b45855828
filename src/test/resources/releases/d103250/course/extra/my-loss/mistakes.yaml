# Optional. Each entry edits the solution, and `kata new --check` proves that the checks reject it.
- id: total-for-mean
  edit: {"sum / data.rows()": "sum"}
- id: factor-lost
  edit: {"4 * Math.pow": "Math.pow"}
