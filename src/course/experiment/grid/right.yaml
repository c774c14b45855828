- id: mini-batch-for-every-size
  edit: {"batchSize == rows": "false", "batchSize == 1": "false"}
- id: lambdas
  edit: {"Schedule.constant(rate)": "(step, before) -> rate", "new MiniBatch(rows, batchSize)": "random -> random.ints(0, rows).distinct().limit(batchSize).toArray()"}
