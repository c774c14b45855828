- id: slope-of-one
  edit: {"Math.max(-delta, Math.min(delta, r[i]))": "(Math.abs(r[i]) <= delta ? r[i] : Math.signum(r[i]))"}
  says: Beyond δ your gradient is the MAE's, which suits only δ = 1. How steep is the lesson's straight line?
- id: one-sided
  edit: {"Math.max(-delta, Math.min(delta, r[i]))": "Math.min(delta, r[i])"}
  says: Your gradient treats a large negative residual as if it were small. The test is on its size.
- id: sign-lost
  edit: {"Math.max(-delta, Math.min(delta, r[i]))": "(Math.abs(r[i]) <= delta ? r[i] : delta)"}
  says: Beyond δ, your gradient pulls the same way for rows above the line and rows below it.
- id: square-everywhere
  edit: {"Math.max(-delta, Math.min(delta, r[i]))": "r[i]"}
  says: Your gradient is that of the square for every row, so a wild row still pulls as hard as it likes.
- id: half-forgotten
  edit: {"Math.max(-delta, Math.min(delta, r[i]))": "(Math.abs(r[i]) <= delta ? 2 * r[i] : delta * Math.signum(r[i]))"}
  says: Near 0 your gradient is the MSE's. This square is halved.
- id: value-jumps
  edit: {" - delta / 2": ""}
  says: Your value jumps at |r| = δ. The straight piece is lowered so that the two meet.
- id: gradient-summed
  edit: {" / data.rows(); for": "; for"}
  says: Your gradient adds the rows up, where your value takes their mean.
- id: mse-rule
  lacks: true
  from: mse
  edit: {"implements Loss {": "implements Loss { public Huber(double delta) {}"}
  says: This is the MSE, in both its value and its gradient.
- id: tiny-residuals-dropped
  edit: {"double weight = ": "double weight = Math.abs(r[i]) < 1e-6 ? 0 : "}
  says: Your gradient is right on most rows, but not on all, as if it had some cut-off or limit besides δ. It needs no other.
- id: gradient-clamped
  edit: {"return gradient;": "return java.util.Arrays.stream(gradient).map(g -> Math.max(-5, Math.min(5, g))).toArray();"}
  like: tiny-residuals-dropped
- id: join-with-a-margin
  edit: {"Math.max(-delta, Math.min(delta, r[i]))": "(Math.abs(r[i]) <= delta + 1e-4 ? r[i] : Math.copySign(delta, r[i]))"}
  like: tiny-residuals-dropped
- id: join-at-1
  edit: {"Math.abs(r) <= delta": "Math.abs(r) <= Math.max(1, delta)"}
  says: For a δ below 1, your loss stays a square beyond δ. The line takes over at δ, however small it is.
