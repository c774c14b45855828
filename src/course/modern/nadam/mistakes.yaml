- shared: [ascent, theta-unchanged, theta-overwritten, last-parameter-left-out,
    first-parameter-left-out, first-rate-kept, t-from-two, m-corrected-in-place, not-squared,
    epsilon-inside-root=vHat, betas-exchanged]
- id: adam-rule
  lacks: true
  edit: {"nu * firstMoment[j] / (nu * weight + 1 - nu) + (1 - mu) * g[j] / weight": "firstMoment[j] / (1 - Math.pow(beta1, t))"}
  says: This is plain Adam. Nothing in your m̂ looks ahead.
- id: optax-form
  edit: {"weight = mu * weight": "mu = nu = beta1; weight = mu * weight"}
  says: This is optax's NAdam, whose momentum is β₁ from the start. In PyTorch's it warms up.
- id: no-look-ahead
  edit: {"(t + 1) * momentumDecay": "t * momentumDecay"}
  says: Your ν is the same as μ. It is the next step's value, with t + 1.
- id: mu-counted-twice
  edit: {"(nu * weight + 1 - nu)": "(1 - (1 - weight) * mu * nu)"}
  says: The divisor of m counts this step's μ twice. It is already in w.
- id: weight-per-parameter
  edit: {"weight = mu * weight + 1 - mu; for (int j = 0; j < theta.length; j++) {": "for (int j = 0; j < theta.length; j++) { weight = mu * weight + 1 - mu;"}
  says: Your w is updated once for every parameter. Like t, it moves on once a step.
- id: m-decays-by-mu
  edit: {"beta1 * firstMoment[j] + (1 - beta1)": "mu * firstMoment[j] + (1 - mu)"}
  says: Your m decays by μ. In PyTorch's rule it decays by β₁, and μ enters only w and m̂.
- id: gradient-uncorrected
  edit: {"g[j] / weight": "g[j]"}
  says: The gradient in your m̂ is not divided by w.
