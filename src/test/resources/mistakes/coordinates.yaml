- id: stale-residuals
  in: [coordinate-descent, coordinate-mae]
  edit: {"r[i] += delta * column[i];": ""}
  says: Every coordinate moves on the residuals from the start of the sweep. Each move should see those before it.
- id: residuals-moved-backwards
  in: [coordinate-descent, coordinate-mae]
  edit: {"r[i] += delta": "r[i] -= delta"}
  says: You correct the residuals in the wrong direction. With r = Xθ − y, they rise when θⱼ does.
- id: ascent
  in: [coordinate-descent]
  edit: {"-learningRate": "learningRate", "-dot(column, r)": "dot(column, r)"}
  says: Your moves go uphill. xⱼ·r is the slope, so δ has the opposite sign.
- id: divided-by-rows
  in: [coordinate-descent]
  edit: {"-dot(column, r) / size": "-dot(column, r) / data.rows()"}
  says: Your exact move divides by N, which is right only for standardised columns. In general it divides by xⱼ·xⱼ.
- id: divided-by-length
  in: [coordinate-descent]
  edit: {"/ size": "/ Math.sqrt(size)"}
  says: Your exact move divides by the column's length. It needs the squared length.
- id: empty-column
  in: [coordinate-descent]
  edit: {"size == 0 ? 0 : ": ""}
  says: A column of zeros gives you 0/0, and the NaN spreads to every residual. Such a parameter should stay where it is.
- id: two-lost
  in: [coordinate-descent]
  edit: {"learningRate * 2": "learningRate"}
  says: Your gradient steps are half as long as they should be. The MSE's slope has a factor 2.
- id: not-averaged
  in: [coordinate-descent]
  edit: {"dot(column, r) / data.rows()": "dot(column, r)"}
  says: Your gradient steps are N times too long. They follow the slope of the RSS, where this is the MSE.
- id: move-replaces-theta
  in: [coordinate-descent, coordinate-mae]
  edit: {"theta[j] += delta": "theta[j] = delta"}
  says: You set θⱼ to δ. That is a change, to be added to where θⱼ already is.
- id: swept-backwards
  in: &all [coordinate-descent, lasso, elastic-net, coordinate-mae]
  edit: {"int j = 0; j < theta.length; j++": "int j = theta.length - 1; j >= 0; j--"}
  says: You sweep from the last coordinate to the first. That works too, but this course goes j = 0, 1, … so that single sweeps can be compared.
- id: last-coordinate-left-out
  in: *all
  edit: {"j < theta.length": "j < theta.length - 1"}
  says: The last parameter never moves. It is swept like all the others.

- id: threshold-not-scaled
  in: &penalised [lasso, elastic-net]
  edit: {" / data.rows()": ""}
  says: Your penalty is N times too weak. The squared error is a mean here, so c and z are divided by N before they meet α.
- id: intercept-penalised
  in: *penalised
  edit: {"j == theta.length - 1 ? 0 : alpha": "alpha"}
  says: You shrink the intercept along with the weights. It goes free, or the fit would depend on where the targets' zero is.
- id: first-is-intercept
  in: *penalised
  edit: {"j == theta.length - 1": "j == 0"}
  says: You let the first parameter go free. In this course the intercept is the last.
- id: sign-lost
  in: *penalised
  edit: {"Math.signum(z) * ": ""}
  says: Your soft threshold is never negative. It shrinks the size of z and keeps its sign.
- id: threshold-overshoots
  in: *penalised
  edit: {"Math.max(": "java.util.Objects.<Double>requireNonNull(", ", 0);": ");"}
  says: Your soft threshold pushes a small z past zero. It should stop there, which is what makes weights exactly 0.
- id: hard-threshold
  in: [lasso]
  edit: {"Math.signum(z) * Math.max(Math.abs(z) - threshold, 0)": "Math.abs(z) > threshold ? z : 0"}
  says: This is a hard threshold, which leaves a large z as it is. The soft one shrinks every z.
- id: own-share-forgotten
  in: *penalised
  edit: {"c * theta[j] - dot": "-dot"}
  says: Your z leaves out cθⱼ, so it is right only while θⱼ is 0. The residuals include θⱼ's own share, which has to be put back.
- id: pull-reversed
  in: *penalised
  edit: {"theta[j] - dot": "theta[j] + dot"}
  says: xⱼ·r enters your z with the wrong sign, as in texts where r is y − Xθ. Here r is Xθ − y.
- id: stale-residuals
  in: *penalised
  edit: {"r[i] += (next - theta[j]) * column[i];": ""}
  says: Your residuals never change. If you update them after overwriting θⱼ, the difference that you add is zero.
- id: empty-column
  in: *penalised
  edit: {"c == 0 ? 0 : ": ""}
  says: A column of zeros can give you 0/0, and the NaN spreads to every residual. Its weight should be 0.
- id: restarted
  in: *penalised
  edit: {"int sweeps) { double[] r": "int sweeps) { java.util.Arrays.fill(theta, 0); double[] r"}
  says: Your fit starts from zero whatever θ it is given. It should go on from there.
- id: one-sweep
  in: *penalised
  edit: {"sweep < sweeps": "sweep < 1"}
  says: You make one sweep, however many are asked for.
- id: not-divided
  in: [lasso]
  edit: {"penalty) / c": "penalty)"}
  says: You leave out the division by c. That is right only for standardised columns, where c is 1.
- id: threshold-after-division
  in: [lasso]
  edit: {"softThreshold(z, penalty) / c": "softThreshold(z / c, penalty)"}
  says: You divide by c before the threshold, so the penalty depends on the column's scale in the wrong way.
- id: rho-exchanged
  in: [elastic-net]
  edit: {"penalty * rho": "penalty * (1.0 - rho)", "penalty * (1 - rho)": "penalty * rho"}
  says: ρ and 1 − ρ have changed places. ρ = 1 is the lasso.
- id: lasso-rule
  in: [elastic-net]
  edit: {"penalty * rho": "penalty", " + penalty * (1 - rho)": ""}
  says: This is the rule of `lasso`, in which ρ plays no part.
- id: no-ridge-term
  in: [elastic-net]
  edit: {" + penalty * (1 - rho)": ""}
  says: Your divisor is still the lasso's, so the squared penalty has no effect.
- id: threshold-without-rho
  in: [elastic-net]
  edit: {"penalty * rho": "penalty"}
  says: You threshold by all of α. The absolute penalty gets only the share ρ of it.
- id: ridge-halved
  in: [elastic-net]
  edit: {"penalty * (1 - rho)": "penalty * (1 - rho) / 2"}
  says: Your squared penalty is half too weak. The ½ in J cancels when θ² is differentiated.
- id: intercept-ridged
  in: [elastic-net]
  edit: {"penalty * (1 - rho)": "alpha * (1 - rho)"}
  says: Your intercept escapes the threshold, but not the squared penalty. It is free of both.
- id: path-aliased
  in: [elastic-net]
  edit: {"theta.clone()": "theta"}
  says: Every entry of your path is the last fit, because they are all one array. Each needs a copy.
- id: cold-starts
  in: [elastic-net]
  edit: {"fit(theta, data, alphas[k]": "theta = new double[theta.length]; fit(theta, data, alphas[k]"}
  says: Each fit on your path starts from zero. It should start where the last one ended, which is what makes a path cheap.
- id: worst-chosen
  in: [elastic-net]
  edit: {"validation) <": "validation) >"}
  says: You choose the θ with the largest validation error.
- id: last-of-equals
  in: [elastic-net]
  edit: {"validation) <": "validation) <="}
  says: Of equally good fits you choose the last. The first has the larger α, and so is the simpler model.

- id: plain-median
  in: [coordinate-mae]
  edit: {"Integer[] order": "weights = weights.clone(); Arrays.fill(weights, 1); Integer[] order"}
  says: You take the plain median. A row with a larger |xᵢⱼ| loses more by being missed, so it weighs more.
- id: weighted-mean
  in: [coordinate-mae]
  edit: {"return values[order[k]];": "return descent.core.Vectors.dot(values, weights) / (2 * half);"}
  says: You take the weighted mean, which minimises squared errors. Absolute errors are least at the median.
- id: upper-median
  in: [coordinate-mae]
  edit: {"soFar < half": "soFar <= half"}
  says: When the weight splits exactly in half you take the larger value. It is as good, but this course takes the smaller.
- id: unsorted
  in: [coordinate-mae]
  edit: {"Arrays.sort(order, Comparator.comparingDouble(i -> values[i]));": ""}
  says: You add the weights in the order given. The values have to be visited from the smallest up.
- id: weights-unsorted
  in: [coordinate-mae]
  edit: {"weights[order[0]]": "weights[0]", "weights[order[k]]": "weights[k]"}
  says: You sort the values but not their weights, so each gets another's weight.
- id: weights-squared
  in: [coordinate-mae]
  edit: {"Math.abs(column[i])": "column[i] * column[i]"}
  says: You weigh each row by the square of its feature, as least squares would. Here the weight is the absolute value.
- id: move-reversed
  in: [coordinate-mae]
  edit: {"-r[i] / column[i]": "r[i] / column[i]"}
  says: Your moves have the wrong sign. vᵢ is the move that cancels row i's residual.
- id: move-not-divided
  in: [coordinate-mae]
  edit: {"-r[i] / column[i]": "-r[i]"}
  says: You move by a residual itself. A move of δ changes it by δ·xᵢⱼ, so it has to be divided by the feature.
- id: negative-features-skipped
  in: [coordinate-mae]
  edit: {"column[i] != 0": "column[i] > 0"}
  says: You skip the rows whose feature is negative. Only those where it is zero have no say.
