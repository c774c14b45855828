- shared: [ascent, theta-unchanged, theta-overwritten, last-parameter-left-out,
    first-parameter-left-out, first-rate-kept, rate-ignored, gradient-inside-loop,
    state-forgotten=velocity, state-static=velocity, state-scalar=velocity, state-float=velocity,
    state-starts-at-one=velocity, decay-hard-coded=gamma, velocity-added-to-itself=velocity,
    no-decay=gamma, decay-complemented=gamma, past-subtracted=gamma, nesterov-rule,
    pytorch-nesterov-rule, theta-for-gradient, gradient-damped, old-velocity-applied,
    rate-applied-twice, decay-over-everything]
  lacks: [state-forgotten]
- id: velocity-sign-mixed
  edit: {"+ learningRate * g[j]": "- learningRate * g[j]"}
  like: ascent
- id: pytorch-form
  from: torch-momentum
  says: This is the momentum of PyTorch, optax and Tribuo, which you will write in `torch-momentum`. It applies η after the sum; this rule puts η inside the velocity. They agree until the rate changes.
