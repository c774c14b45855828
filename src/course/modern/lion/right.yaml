- id: comparisons-for-the-sign
  edit: {"Math.signum(c)": "(c > 0 ? 1 : c < 0 ? -1 : 0)"}
- shared: [backwards-with-debugging]
