- id: rms-is-the-norm
  edit: {"sum / values.length": "sum"}
  says: Your rms is the root of the sum of the squares. It takes their mean, so that it does not grow with the matrix.
- id: ascent
  edit: {"theta[k] -=": "theta[k] +="}
  says: Your steps go up the gradient. The gradient points uphill, so a step has to go against it.
- id: not-factored
  edit: {"private int t;": "private int t; double[] full;", "double[] u =": "if (full == null) full = new double[g.length]; double[] u =", "rowSquares[k / columns] * columnSquares[k % columns] / mean": "full[k] = (1 - w) * full[k] + w * g[k] * g[k]"}
  says: You keep a mean square for every entry, as Adam does. Adafactor keeps only R and C, and guesses V from them.
- id: sums-for-means
  edit: {"g[k] * g[k] / columns": "g[k] * g[k]", "g[k] * g[k] / rows": "g[k] * g[k]"}
  says: Your R and C hold sums of G². The lesson's hold means.
- id: counts-exchanged
  edit: {"w * g[k] * g[k] / columns; columnSquares[k % columns] += w * g[k] * g[k] / rows": "w * g[k] * g[k] / rows; columnSquares[k % columns] += w * g[k] * g[k] / columns"}
  says: You divide a row's sum by the number of rows. A row has one entry for each column.
- id: constant-weight
  edit: {"Math.pow(t, -decay)": "1 - decay"}
  says: You use τ as Adam uses β₂. Here it is an exponent, so w starts at 1 and falls.
- id: decay-hard-coded
  edit: {"-decay": "-0.8"}
  says: You use τ = 0.8 whatever the constructor was given. The usual value is only a default.
- id: past-undecayed
  edit: {"(1 - w) * rowSquares[i]": "rowSquares[i]", "(1 - w) * columnSquares[j]": "columnSquares[j]"}
  says: Old squares never fade from your R and C. Each keeps only 1 − w of itself at a step.
- id: no-cap-on-the-rate
  edit: {"Math.min(learningRate, 1 / Math.sqrt(t))": "learningRate"}
  says: You use η however large it is, as optax does. This rule caps it at 1/√t.
- id: not-relative
  edit: {"Math.max(epsilon2, rms(theta)) * ": ""}
  says: Your step ignores the size of θ. α makes it a share of that size.
- id: no-epsilon2
  edit: {"Math.max(epsilon2, rms(theta))": "rms(theta)"}
  says: Your α has no floor ε₂, so a θ of zeros never moves.
- id: size-taken-while-moving
  edit: {"alpha * u[k]": "Math.max(epsilon2, rms(theta)) * Math.min(learningRate, 1 / Math.sqrt(t)) * u[k]"}
  says: You take rms(θ) again after some entries have moved. One step has one α.
- id: never-cut-back
  edit: {" / excess": ""}
  says: You never cut U back, so a sudden large gradient makes too long a step.
- id: always-scaled
  edit: {"Math.max(1, rms(u) / limit)": "Math.max(1e-300, rms(u) / limit)"}
  says: You scale every U to an rms of d. One that is smaller stays as it is.
- id: no-floor-under-the-mean
  edit: {"/ rows, epsilon1)": "/ rows, 1e-300)"}
  says: The mean of R has no floor ε₁ in your V. Both divisors have one.
- id: floor-inside-the-root
  edit: {"Math.max(Math.sqrt(v), epsilon1)": "Math.sqrt(Math.max(v, epsilon1))"}
  says: Your floor ε₁ is under V. It is under the root of V.
- id: state-static
  edit: {"private int t;": "private static int t;", "this.rows =": "t = 0; this.rows ="}
  says: One optimizer alone is right, but two disturb each other. A static field is shared by all instances.
- id: gradient-at-zero
  edit: {"objective.gradient(theta)": "objective.gradient(new double[theta.length])"}
  says: You ask for the gradient at 0. G is the gradient at θ.
