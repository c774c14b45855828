- shared: [ascent, theta-unchanged, theta-overwritten, last-parameter-left-out,
    first-parameter-left-out, first-rate-kept, betas-exchanged]
- id: no-sign
  lacks: true
  edit: {"Math.signum(c)": "c"}
  says: You step by c itself, which is momentum. Lion uses only its sign.
- id: sign-of-the-gradient
  lacks: true
  edit: {"Math.signum(c)": "Math.signum(g[j])"}
  says: You step by the sign of this gradient alone, so the past counts for nothing.
- id: sign-of-m
  edit: {"Math.signum(c)": "Math.signum(momentum[j])"}
  says: You step by the sign of the stored m, so β₁ makes no difference. The direction has a blend of its own.
- id: new-m-in-c
  edit: {"Math.signum(c)": "Math.signum(beta1 * momentum[j] + (1 - beta1) * g[j])"}
  says: Your c is made from m after its update, so this gradient counts twice. It uses the old m.
- id: c-stored
  edit: {"momentum[j] = beta2 * momentum[j] + (1 - beta2) * g[j]": "momentum[j] = c"}
  says: You store c as the new m, so β₂ makes no difference.
- id: zero-is-positive
  edit: {"Math.signum(c)": "(c >= 0 ? 1 : -1)"}
  says: You move when c is exactly 0. The sign of 0 is 0.
- id: no-decay
  edit: {" + weightDecay * theta[j]": ""}
  says: λ makes no difference to your steps. The weight decay is missing.
- id: decay-inside-the-sign
  edit: {"Math.signum(c) + weightDecay * theta[j]": "Math.signum(c + weightDecay * theta[j])"}
  says: Your decay is inside the sign. It is added after the sign is taken.
