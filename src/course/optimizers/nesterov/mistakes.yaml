- shared: [ascent, theta-unchanged, theta-overwritten, last-parameter-left-out,
    first-parameter-left-out, first-rate-kept, rate-ignored, state-forgotten=velocity,
    state-static=velocity, state-scalar=velocity, state-float=velocity,
    state-starts-at-one=velocity, decay-hard-coded=gamma, velocity-added-to-itself=velocity,
    no-decay=gamma, decay-complemented=gamma, past-subtracted=gamma, pytorch-momentum-rule,
    gradient-damped, old-velocity-applied, rate-applied-twice, decay-over-everything]
  lacks: [state-forgotten]
- id: gradient-at-theta
  lacks: true
  from: momentum
  says: This is the rule of `momentum`, with the gradient taken at θ. Nesterov asks for it where the velocity is about to carry θ.
- id: look-ahead-unused
  edit: {"gradient(ahead)": "gradient(theta)"}
  like: gradient-at-theta
- id: looks-behind
  edit: {"theta[j] - gamma": "theta[j] + gamma"}
  says: You look back and not ahead. Here v is subtracted from θ; texts that look ahead with a plus sign also add v.
- id: look-ahead-undecayed
  edit: {"theta[j] - gamma * velocity[j]": "theta[j] - velocity[j]"}
  says: You look ahead by the whole velocity. Only the fraction γ of it survives into this step.
- id: look-ahead-with-rate
  edit: {"theta[j] - gamma": "theta[j] - learningRate * gamma"}
  says: Your look-ahead is scaled by the rate. The velocity already contains it.
- id: look-ahead-kept
  edit: {"ahead = new double[theta.length]": "ahead = theta"}
  says: θ itself moves to the look-ahead point, and then takes the full step from there. The look-ahead is only a place to ask for the gradient.
- id: pytorch-form
  from: torch-nesterov
  says: This is the Nesterov of PyTorch, optax and Tribuo, which you will write in `torch-nesterov`. Its θ is the look-ahead point; this rule keeps θ and the look-ahead apart.
- id: keras-form
  edit: {"gradient(ahead)": "gradient(theta)", "-= velocity[j]": "-= gamma * velocity[j] + learningRate * g[j]"}
  says: This is the Nesterov of Keras and scikit-learn, whose θ is the look-ahead point. This rule keeps the two apart, and asks for the gradient away from θ.
