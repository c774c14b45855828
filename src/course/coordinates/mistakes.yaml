# Mistakes that an exercise may take with `shared`. docs/authoring.md explains the format.
- id: stale-residuals
  edit: {"r[i] += delta * column[i];": ""}
  says: Every coordinate moves on the residuals from the start of the sweep. Each move should see those before it.
- id: residuals-moved-backwards
  edit: {"r[i] += delta": "r[i] -= delta"}
  says: You correct the residuals in the wrong direction. With r = Xθ − y, they rise when θⱼ does.
- id: move-replaces-theta
  edit: {"theta[j] += delta": "theta[j] = delta"}
  says: You set θⱼ to δ. That is a change, to be added to where θⱼ already is.
- id: swept-backwards
  edit: {"int j = 0; j < theta.length; j++": "int j = theta.length - 1; j >= 0; j--"}
  says: You sweep from the last coordinate to the first. That works too, but this course goes j = 0, 1, … so that single sweeps can be compared.
- id: last-coordinate-left-out
  edit: {"j < theta.length": "j < theta.length - 1"}
  says: The last parameter never moves. It is swept like all the others.
- id: threshold-not-scaled
  edit: {" / data.rows()": ""}
  says: Your penalty is N times too weak. The squared error is a mean here, so c and z are divided by N before they meet α.
- id: intercept-penalised
  edit: {"j == theta.length - 1 ? 0 : alpha": "alpha"}
  says: You shrink the intercept along with the weights. It goes free, or the fit would depend on where the targets' zero is.
- id: first-is-intercept
  edit: {"j == theta.length - 1": "j == 0"}
  says: You let the first parameter go free. In this course the intercept is the last.
- id: sign-lost
  edit: {"Math.signum(z) * ": ""}
  says: Your soft threshold is never negative. It shrinks the size of z and keeps its sign.
- id: threshold-overshoots
  edit: {"Math.max(": "java.util.Objects.<Double>requireNonNull(", ", 0);": ");"}
  says: Your soft threshold pushes a small z past zero. It should stop there, which is what makes weights exactly 0.
- id: own-share-forgotten
  edit: {"c * theta[j] - dot": "-dot"}
  says: Your z leaves out cθⱼ, so it is right only while θⱼ is 0. The residuals include θⱼ's own share, which has to be put back.
- id: pull-reversed
  edit: {"theta[j] - dot": "theta[j] + dot"}
  says: xⱼ·r enters your z with the wrong sign, as in texts where r is y − Xθ. Here r is Xθ − y.
- id: empty-column
  edit: {"c == 0 ? 0 : ": ""}
  says: A column of zeros can give you 0/0, and the NaN spreads to every residual. Its weight should be 0.
- id: restarted
  edit: {"int sweeps) { double[] r": "int sweeps) { java.util.Arrays.fill(theta, 0); double[] r"}
  says: Your fit starts from zero whatever θ it is given. It should go on from there.
- id: one-sweep
  edit: {"sweep < sweeps": "sweep < 1"}
  says: You make one sweep, however many are asked for.
