- shared: [ascent, theta-unchanged, theta-overwritten, last-parameter-left-out,
    first-parameter-left-out, first-rate-kept, rate-ignored, gradient-inside-loop,
    state-forgotten=buffer, state-static=buffer, state-scalar=buffer, state-float=buffer,
    state-starts-at-one=buffer, decay-hard-coded=mu, velocity-added-to-itself=buffer, no-decay=mu,
    decay-complemented=mu, past-subtracted=mu, nesterov-rule, pytorch-nesterov-rule,
    gradient-damped, rate-applied-twice]
  lacks: [state-forgotten]
- id: textbook-form
  lacks: true
  from: momentum
  says: This is the rule of `momentum`, which Keras and scikit-learn use too. It has η inside the velocity, where PyTorch applies η afterwards. They agree until the rate changes.
- id: old-buffer-applied
  edit: {"buffer[j] = mu": "double old = buffer[j]; buffer[j] = mu", "learningRate * buffer[j]": "learningRate * old"}
  says: You move by the buffer from before this step, so every gradient acts one step late. Update it first.
