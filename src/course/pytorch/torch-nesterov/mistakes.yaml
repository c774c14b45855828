- shared: [ascent, theta-unchanged, theta-overwritten, last-parameter-left-out,
    first-parameter-left-out, first-rate-kept, rate-ignored, gradient-inside-loop,
    state-forgotten=buffer, state-static=buffer, state-scalar=buffer, state-float=buffer,
    state-starts-at-one=buffer, decay-hard-coded=mu, velocity-added-to-itself=buffer, no-decay=mu,
    decay-complemented=mu, past-subtracted=mu, pytorch-momentum-rule, gradient-damped,
    rate-applied-twice]
  lacks: [state-forgotten]
- id: keras-form
  edit: {"buffer[j] + g[j]": "buffer[j] + learningRate * g[j]", "learningRate * (g[j] + mu * buffer[j])": "learningRate * g[j] + mu * buffer[j]"}
  says: This is the Nesterov of Keras and scikit-learn, with η inside the velocity. PyTorch applies η afterwards. They agree until the rate changes.
- id: textbook-form
  lacks: true
  from: nesterov
  says: This is the rule of `nesterov`, which asks for the gradient at a look-ahead point. PyTorch's form asks at θ.
- id: momentum-rule
  lacks: true
  from: momentum
  says: This is the rule of `momentum`, which steps by its velocity alone. Nothing in it looks ahead.
- id: buffer-subtracted
  edit: {"g[j] + mu * buffer[j]": "g[j] - mu * buffer[j]"}
  says: In your step the buffer works against the gradient. They point the same way, and add up.
- id: old-buffer-applied
  edit: {"buffer[j] = mu": "double old = buffer[j]; buffer[j] = mu", "(g[j] + mu * buffer[j])": "(g[j] + mu * old)"}
  like: pytorch-momentum-rule
- id: buffer-undecayed-in-step
  edit: {"(g[j] + mu * buffer[j])": "(g[j] + buffer[j])"}
  says: Your step takes the whole buffer. It looks ahead by only the fraction μ of it.
- id: rate-on-gradient-only
  edit: {"(g[j] + mu * buffer[j])": "g[j] + mu * buffer[j]"}
  says: The rate multiplies your gradient but not the buffer. It scales the whole step, so check your brackets.
