# Mistakes that several exercises share. docs/checks.md explains the format.
- id: stale-residuals
  in: [coordinate-descent, coordinate-mae]
  edit: {"r[i] += delta * column[i];": ""}
  says: Every coordinate moves on the residuals from the start of the sweep. Each move should see those before it.
- id: residuals-moved-backwards
  in: [coordinate-descent, coordinate-mae]
  edit: {"r[i] += delta": "r[i] -= delta"}
  says: You correct the residuals in the wrong direction. With r = Xθ − y, they rise when θⱼ does.
- id: move-replaces-theta
  in: [coordinate-descent, coordinate-mae]
  edit: {"theta[j] += delta": "theta[j] = delta"}
  says: You set θⱼ to δ. That is a change, to be added to where θⱼ already is.
- id: swept-backwards
  in: [coordinate-descent, lasso, elastic-net, coordinate-mae]
  edit: {"int j = 0; j < theta.length; j++": "int j = theta.length - 1; j >= 0; j--"}
  says: You sweep from the last coordinate to the first. That works too, but this course goes j = 0, 1, … so that single sweeps can be compared.
- id: last-coordinate-left-out
  in: [coordinate-descent, lasso, elastic-net, coordinate-mae]
  edit: {"j < theta.length": "j < theta.length - 1"}
  says: The last parameter never moves. It is swept like all the others.
- id: threshold-not-scaled
  in: [lasso, elastic-net]
  edit: {" / data.rows()": ""}
  says: Your penalty is N times too weak. The squared error is a mean here, so c and z are divided by N before they meet α.
- id: intercept-penalised
  in: [lasso, elastic-net]
  edit: {"j == theta.length - 1 ? 0 : alpha": "alpha"}
  says: You shrink the intercept along with the weights. It goes free, or the fit would depend on where the targets' zero is.
- id: first-is-intercept
  in: [lasso, elastic-net]
  edit: {"j == theta.length - 1": "j == 0"}
  says: You let the first parameter go free. In this course the intercept is the last.
- id: sign-lost
  in: [lasso, elastic-net]
  edit: {"Math.signum(z) * ": ""}
  says: Your soft threshold is never negative. It shrinks the size of z and keeps its sign.
- id: threshold-overshoots
  in: [lasso, elastic-net]
  edit: {"Math.max(": "java.util.Objects.<Double>requireNonNull(", ", 0);": ");"}
  says: Your soft threshold pushes a small z past zero. It should stop there, which is what makes weights exactly 0.
- id: own-share-forgotten
  in: [lasso, elastic-net]
  edit: {"c * theta[j] - dot": "-dot"}
  says: Your z leaves out cθⱼ, so it is right only while θⱼ is 0. The residuals include θⱼ's own share, which has to be put back.
- id: pull-reversed
  in: [lasso, elastic-net]
  edit: {"theta[j] - dot": "theta[j] + dot"}
  says: xⱼ·r enters your z with the wrong sign, as in texts where r is y − Xθ. Here r is Xθ − y.
- id: stale-residuals
  in: [lasso, elastic-net]
  edit: {"r[i] += (next - theta[j]) * column[i];": ""}
  says: Your residuals never change. If you update them after overwriting θⱼ, the difference that you add is zero.
- id: empty-column
  in: [lasso, elastic-net]
  edit: {"c == 0 ? 0 : ": ""}
  says: A column of zeros can give you 0/0, and the NaN spreads to every residual. Its weight should be 0.
- id: restarted
  in: [lasso, elastic-net]
  edit: {"int sweeps) { double[] r": "int sweeps) { java.util.Arrays.fill(theta, 0); double[] r"}
  says: Your fit starts from zero whatever θ it is given. It should go on from there.
- id: one-sweep
  in: [lasso, elastic-net]
  edit: {"sweep < sweeps": "sweep < 1"}
  says: You make one sweep, however many are asked for.
