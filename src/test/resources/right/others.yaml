- id: commons-math
  in: [rss]
  edit: {"import descent.core.Dataset;": "import descent.core.Dataset; import org.apache.commons.math3.linear.*;"}
  bodies:
    - return new ArrayRealVector(row).dotProduct(new ArrayRealVector(theta));
    - return MatrixUtils.createRealMatrix(data.x()).operate(new ArrayRealVector(theta)).subtract(new ArrayRealVector(data.y())).toArray();
    - return Math.pow(new ArrayRealVector(residuals(theta, data)).getNorm(), 2);
- id: streams
  in: [rss]
  bodies:
    - return java.util.stream.IntStream.range(0, row.length).mapToDouble(j -> row[j] * theta[j]).sum();
    - double[] r = new double[data.rows()]; java.util.Arrays.setAll(r, i -> predict(theta, data.x()[i]) - data.y()[i]); return r;
    - return java.util.Arrays.stream(residuals(theta, data)).map(r -> r * r).sum();
- id: rows-backwards
  in: [mse, mae]
  edit: {"int i = 0; i < data.rows(); i++": "int i = data.rows() - 1; i >= 0; i--"}
- id: target-minus-prediction
  in: [mse, mae]
  edit: {"prediction - target": "target - prediction", "gradient[j] +=": "gradient[j] -="}
- id: nudged-in-place-and-restored
  in: [numerical-gradient]
  bodies:
    - double[] g = new double[theta.length]; for (int j = 0; j < g.length; j++) { double kept = theta[j], here = loss.applyAsDouble(theta);
      theta[j] += h; g[j] = (loss.applyAsDouble(theta) - here) / h; theta[j] = kept; } return g;
    - double[] g = forward(loss, theta, h), back = forward(loss, theta, -h); java.util.Arrays.setAll(g, j -> (g[j] + back[j]) / 2); return g;
- id: reciprocals
  in: [numerical-gradient]
  edit: {"/ (2 * h)": "* 0.5 / h", ") / h": ") * (1 / h)"}
- id: formula-as-written
  in: [normal-equation]
  bodies:
    - if (data.rows() < data.columns()) throw new IllegalArgumentException("Too few ROWS");
      RealMatrix x = MatrixUtils.createRealMatrix(data.x());
      return new org.apache.commons.math3.linear.LUDecomposition(x.transpose().multiply(x)).getSolver().getInverse().multiply(x.transpose()).operate(data.y());
- id: singular-values
  in: [normal-equation]
  bodies:
    - var svd = new org.apache.commons.math3.linear.SingularValueDecomposition(MatrixUtils.createRealMatrix(data.x()));
      if (data.rows() < data.columns() || !(svd.getInverseConditionNumber() > NEGLIGIBLE)) throw new IllegalArgumentException("too few rows, or dependent columns");
      return svd.getSolver().solve(MatrixUtils.createRealVector(data.y())).toArray();

- id: loop
  in: [full-batch]
  bodies: ["int[] all = new int[rows]; for (int i = 0; i < rows; i++) all[i] = i; return all;"]
- id: last-row-first
  in: [full-batch]
  edit: {".toArray()": ".map(i -> rows - 1 - i).toArray()"}
- id: scaled-fraction
  in: [stochastic]
  edit: {"random.nextInt(rows)": "(int) (random.nextDouble() * rows)"}
- id: stream
  in: [stochastic]
  bodies: ["return random.ints(1, 0, rows).toArray();"]
- id: rejection
  in: [mini-batch]
  bodies: ["return random.ints(0, deck.length).distinct().limit(batchSize).toArray();"]
- id: floyd
  in: [mini-batch]
  bodies:
    - var chosen = new java.util.TreeSet<Integer>();
      for (int top = deck.length - batchSize; top < deck.length; top++) if (!chosen.add(random.nextInt(top + 1))) chosen.add(top);
      return chosen.stream().mapToInt(Integer::intValue).toArray();
- id: drawn-from-what-is-left
  in: [epochs]
  edit: {"@Override": "private final List<Integer> left = new ArrayList<>(); @Override"}
  bodies:
    - if (left.isEmpty()) left.addAll(order);
      int[] batch = new int[Math.min(batchSize, left.size())];
      for (int i = 0; i < batch.length; i++) batch[i] = left.remove(random.nextInt(left.size()));
      return batch;
- id: fisher-yates
  in: [epochs]
  edit: {"Collections.shuffle(order, random);": "for (int i = 1; i < order.size(); i++) Collections.swap(order, i, random.nextInt(i + 1));"}

- id: negated-comparison
  in: [training-loop]
  edit: {"Double.isNaN(after) || after > stopping.lossLimit()": "!(after <= stopping.lossLimit())"}
- id: loss-measured-afresh
  in: [training-loop]
  edit: {"before = after;": "", "Dataset batch =": "before = loss.on(data).value(theta.clone()); Dataset batch ="}
- id: powers
  in: [decay]
  edit: {"/ Math.sqrt(step)": "* Math.pow(step, -0.5)", "/ step": "* (1.0 / step)"}
- id: anonymous-class
  in: [decay]
  bodies:
    - return (t, loss) -> inverse(firstRate).rate(t, loss) * Math.sqrt(t);
    - return new Schedule() { public double rate(int t, double loss) { return firstRate / t; } };
- id: early-return
  in: [bold-driver]
  bodies: ["double before = previousLoss; previousLoss = loss; if (step == 1) return rate; if (loss <= before) rate += rate / 10; else rate /= 2; return rate;"]
- id: own-flag
  in: [bold-driver]
  edit: {"@Override": "private boolean started; @Override", "step > 1": "started", "return rate;": "started = true; return rate;"}
- id: for-each-remaining
  in: [online]
  bodies:
    - double[] theta = new double[dimension]; int[] t = {0};
      rows.forEachRemaining(row -> { double r = descent.core.Vectors.dot(row.x(), theta) - row.y(), rate = schedule.rate(++t[0], r * r);
      java.util.Arrays.setAll(theta, j -> theta[j] - 2 * rate * r * row.x()[j]); }); return theta;
- id: target-minus-prediction
  in: [online]
  edit: {"-row.y()": "row.y()", "r +=": "r -=", "theta[j] -=": "theta[j] +="}

- id: residuals-recomputed
  in: [coordinate-descent, lasso, elastic-net]
  edit: {"double[] column = data.column(j);": "double[] column = data.column(j); r = residuals(theta, data);"}
- id: fused
  in: [coordinate-descent, coordinate-mae]
  edit: {"r[i] += delta * column[i]": "r[i] = Math.fma(delta, column[i], r[i])"}
- id: threshold-by-cases
  in: [lasso]
  edit: {"Math.signum(z) * Math.max(Math.abs(z) - threshold, 0)": "z > threshold ? z - threshold : z < -threshold ? z + threshold : 0"}
- id: clamped-and-averaged
  in: [elastic-net]
  edit: {"Math.signum(z) * Math.max(Math.abs(z) - penalty * rho, 0)": "z - Math.max(-penalty * rho, Math.min(z, penalty * rho))", "return dot(r, r);": "return dot(r, r) / r.length;"}
- id: tree-map
  in: [coordinate-mae]
  edit:
    "Integer[] order =": "var sorted = new java.util.TreeMap<Double, Double>(); double left = 0;
      for (int n = 0; n < values.length; n++) { sorted.merge(values[n], weights[n], Double::sum); left += weights[n] / 2; }
      for (var entry : sorted.entrySet()) if ((left -= entry.getValue()) <= 0) return entry.getKey(); Integer[] order ="
- id: by-logarithm
  in: [annealing]
  edit: {"rise <= 0 || random.nextDouble() < Math.exp(-rise / temperature)": "rise <= -temperature * Math.log(1 - random.nextDouble())"}
- id: temperature-by-power
  in: [annealing]
  edit: {"temperature *= cooling;": "temperature = firstTemperature * Math.pow(cooling, step + 1);", "random.nextDouble() <": "1 - random.nextFloat() <="}

- id: mini-batch-for-every-size
  in: [grid]
  edit: {"batchSize == rows": "false", "batchSize == 1": "false"}
- id: lambdas
  in: [grid]
  edit: {"Schedule.constant(rate)": "(step, before) -> rate", "new MiniBatch(rows, batchSize)": "random -> random.ints(0, rows).distinct().limit(batchSize).toArray()"}
