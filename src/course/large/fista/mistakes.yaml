- id: no-momentum
  edit: {" + (t - 1) / nextT * (next[j] - theta[j])": ""}
  says: Your u is just θ, so these are plain proximal steps, with no acceleration.
- id: threshold-without-rate
  edit: {"rate * alpha": "alpha"}
  says: Your threshold is α. A step of η takes only ηα of the penalty.
- id: intercept-penalised
  edit: {"j == u.length - 1 ? 0 : ": ""}
  says: You shrink the intercept too. It has no penalty.
- id: factor-two
  edit: {"rate * dot(": "2 * rate * dot("}
  says: Your gradient is the MSE's. The lasso's smooth part is half of that.
- id: step-from-theta
  edit: {"proximalStep(u, data": "proximalStep(theta, data"}
  like: no-momentum
- id: new-t-on-top
  edit: {"(t - 1) / nextT": "(nextT - 1) / nextT"}
  says: Your share has the new t above and below. The old one goes on top.
- id: difference-from-u
  edit: {"(next[j] - theta[j])": "(next[j] - u[j])"}
  says: Your momentum is measured from u. It is the change from the old θ to the new.
- id: look-ahead-returned
  edit: {"t = nextT; }": "t = nextT; } System.arraycopy(u, 0, theta, 0, u.length);"}
  says: You leave the look-ahead point u in θ. Only P(u) has the exact zeros and the guarantee.
- id: rate-at-most-1
  edit: {"u[j] - rate *": "u[j] - Math.min(1, rate) *"}
  says: You hold η to 1 at most. Columns of small numbers call for a far larger rate.
- id: sign-of-the-old-weight
  edit: {"Math.signum(z)": "Math.signum(z + u[j])"}
  says: Your weight can keep its old sign when it should cross 0. P takes its sign from z alone.
