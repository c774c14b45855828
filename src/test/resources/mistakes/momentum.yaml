- id: gradient-damped
  in: [momentum, nesterov]
  edit: {"+ learningRate * g[j]": "+ (1 - gamma) * learningRate * g[j]"}
  says: You weigh the gradient by 1 − γ, which makes v a running mean like Adam's. Here it is a running sum, so your steps are 1 − γ times too short.
- id: gradient-damped
  in: [torch-momentum, torch-nesterov]
  edit: {"buffer[j] + g[j]": "buffer[j] + (1 - mu) * g[j]"}
  says: You weigh the gradient by 1 − μ, which makes b a running mean like Adam's. Here it is a running sum.
- id: old-velocity-applied
  in: [momentum, nesterov]
  edit: {"velocity[j] = gamma": "double old = velocity[j]; velocity[j] = gamma", "-= velocity[j]": "-= old"}
  says: You move by the velocity from before this step, so every gradient acts one step late. Update it first.
- id: rate-applied-twice
  in: [momentum, nesterov]
  edit: {"-= velocity[j]": "-= learningRate * velocity[j]"}
  says: The rate enters your step twice. It is already inside the velocity.
- id: velocity-added-to-itself
  in: [momentum=velocity, nesterov=velocity, torch-momentum=buffer, torch-nesterov=buffer]
  edit: {"$[j] =": "$[j] +="}
  says: Your `$` keeps all of its old value on top of the decayed share, so it grows without limit. The rule replaces it.
- id: no-decay
  in: [momentum=gamma, nesterov=gamma, torch-momentum=mu, torch-nesterov=mu]
  edit: {"= $ *": "="}
  says: Old gradients never fade from your running sum. It should keep only a fraction `$` of itself at each step.
- id: decay-complemented
  in: [momentum=gamma, nesterov=gamma, torch-momentum=mu, torch-nesterov=mu]
  edit: {"$ *": "(1 - $) *"}
  says: You treat `$` as the share that is lost at each step. It is the share that is kept.
- id: decay-over-everything
  in: [momentum, nesterov]
  edit: {"gamma * velocity[j] + learningRate * g[j]": "gamma * (velocity[j] + learningRate * g[j])"}
  says: γ shrinks your new gradient as well as the old velocity. Only the past decays, so check your brackets.
- id: velocity-sign-mixed
  in: [momentum]
  edit: {"+ learningRate * g[j]": "- learningRate * g[j]"}
  like: ascent
- id: past-subtracted
  in: [momentum=gamma, nesterov=gamma, torch-momentum=mu, torch-nesterov=mu]
  edit: {"= $ *": "= -$ *"}
  says: The past enters your running sum with the wrong sign, so it brakes where it should push on.
- id: pytorch-form
  in: [momentum]
  from: torch-momentum
  says: This is the momentum of PyTorch, optax and Tribuo, which you will write in `torch-momentum`. It applies η after the sum; this rule puts η inside the velocity. They agree until the rate changes.
- id: nesterov-rule
  in: [momentum, torch-momentum]
  from: nesterov
  says: This is the rule of `nesterov`, which takes the gradient at a look-ahead point. Plain momentum takes it at θ.
- id: pytorch-nesterov-rule
  in: [momentum, torch-momentum]
  from: torch-nesterov
  says: This is PyTorch's Nesterov rule, from `torch-nesterov`. It adds the gradient to the step a second time; plain momentum does not.
- id: textbook-form
  in: [torch-momentum]
  from: momentum
  says: This is the rule of `momentum`, which Keras and scikit-learn use too. It has η inside the velocity, where PyTorch applies η afterwards. They agree until the rate changes.
- id: rate-applied-twice
  in: [torch-momentum, torch-nesterov]
  edit: {"buffer[j] + g[j]": "buffer[j] + learningRate * g[j]"}
  says: The rate goes into your buffer and then multiplies it again. PyTorch's buffer holds plain gradients.
- id: old-buffer-applied
  in: [torch-momentum]
  edit: {"buffer[j] = mu": "double old = buffer[j]; buffer[j] = mu", "learningRate * buffer[j]": "learningRate * old"}
  says: You move by the buffer from before this step, so every gradient acts one step late. Update it first.

- id: gradient-at-theta
  in: [nesterov]
  from: momentum
  says: This is the rule of `momentum`, with the gradient taken at θ. Nesterov asks for it where the velocity is about to carry θ.
- id: look-ahead-unused
  in: [nesterov]
  edit: {"gradient(ahead)": "gradient(theta)"}
  like: gradient-at-theta
- id: looks-behind
  in: [nesterov]
  edit: {"theta[j] - gamma": "theta[j] + gamma"}
  says: You look back and not ahead. Here v is subtracted from θ; texts that look ahead with a plus sign also add v.
- id: look-ahead-undecayed
  in: [nesterov]
  edit: {"theta[j] - gamma * velocity[j]": "theta[j] - velocity[j]"}
  says: You look ahead by the whole velocity. Only the fraction γ of it survives into this step.
- id: look-ahead-with-rate
  in: [nesterov]
  edit: {"theta[j] - gamma": "theta[j] - learningRate * gamma"}
  says: Your look-ahead is scaled by the rate. The velocity already contains it.
- id: look-ahead-kept
  in: [nesterov]
  edit: {"ahead = new double[theta.length]": "ahead = theta"}
  says: θ itself moves to the look-ahead point, and then takes the full step from there. The look-ahead is only a place to ask for the gradient.
- id: pytorch-form
  in: [nesterov]
  from: torch-nesterov
  says: This is the Nesterov of PyTorch, optax and Tribuo, which you will write in `torch-nesterov`. Its θ is the look-ahead point; this rule keeps θ and the look-ahead apart.
- id: keras-form
  in: [nesterov]
  edit: {"gradient(ahead)": "gradient(theta)", "-= velocity[j]": "-= gamma * velocity[j] + learningRate * g[j]"}
  says: This is the Nesterov of Keras and scikit-learn, whose θ is the look-ahead point. This rule keeps the two apart, and asks for the gradient away from θ.
- id: pytorch-momentum-rule
  in: [nesterov, torch-nesterov]
  from: torch-momentum
  says: This is the rule of `torch-momentum`, which steps by its buffer alone. Nothing in it looks ahead.

- id: keras-form
  in: [torch-nesterov]
  edit: {"buffer[j] + g[j]": "buffer[j] + learningRate * g[j]", "learningRate * (g[j] + mu * buffer[j])": "learningRate * g[j] + mu * buffer[j]"}
  says: This is the Nesterov of Keras and scikit-learn, with η inside the velocity. PyTorch applies η afterwards. They agree until the rate changes.
- id: textbook-form
  in: [torch-nesterov]
  from: nesterov
  says: This is the rule of `nesterov`, which asks for the gradient at a look-ahead point. PyTorch's form asks at θ.
- id: momentum-rule
  in: [torch-nesterov]
  from: momentum
  says: This is the rule of `momentum`, which steps by its velocity alone. Nothing in it looks ahead.
- id: buffer-subtracted
  in: [torch-nesterov]
  edit: {"g[j] + mu * buffer[j]": "g[j] - mu * buffer[j]"}
  says: In your step the buffer works against the gradient. They point the same way, and add up.
- id: old-buffer-applied
  in: [torch-nesterov]
  edit: {"buffer[j] = mu": "double old = buffer[j]; buffer[j] = mu", "(g[j] + mu * buffer[j])": "(g[j] + mu * old)"}
  like: pytorch-momentum-rule
- id: buffer-undecayed-in-step
  in: [torch-nesterov]
  edit: {"(g[j] + mu * buffer[j])": "(g[j] + buffer[j])"}
  says: Your step takes the whole buffer. It looks ahead by only the fraction μ of it.
- id: rate-on-gradient-only
  in: [torch-nesterov]
  edit: {"(g[j] + mu * buffer[j])": "g[j] + mu * buffer[j]"}
  says: The rate multiplies your gradient but not the buffer. It scales the whole step, so check your brackets.
