# Mistakes that an exercise may take with `shared`. docs/authoring.md explains the format.
- id: root-stored
  edit: {"theta[j] -=": "$[j] = Math.sqrt($[j] + epsilon); theta[j] -=", "/ Math.sqrt($[j] + epsilon)": "/ $[j]"}
  says: You store the root back into `$`, so the next step adds a square to a root. The root is only for dividing by.
- id: epsilon-accumulated
  edit: {"g[j] * g[j];": "g[j] * g[j] + epsilon;", "$[j] + epsilon": "$[j]"}
  says: Your ε is stored in `$`, so it piles up from step to step. It is added only where you divide.
- id: theta-for-gradient
  edit: {"objective.gradient(theta)": "theta.clone()"}
  says: You use θ itself where the rule has its gradient. The objective has to be asked for that.
- id: epsilon-as-floor
  edit: {"$[j] + epsilon": "Math.max($[j], epsilon)"}
  says: You use ε as a lower limit for the divisor. That also avoids 0/0, but this rule adds it.
- id: gradient-damped
  edit: {"+ learningRate * g[j]": "+ (1 - gamma) * learningRate * g[j]"}
  says: You weigh the gradient by 1 − γ, which makes v a running mean like Adam's. Here it is a running sum, so your steps are 1 − γ times too short.
- id: old-velocity-applied
  edit: {"velocity[j] = gamma": "double old = velocity[j]; velocity[j] = gamma", "-= velocity[j]": "-= old"}
  says: You move by the velocity from before this step, so every gradient acts one step late. Update it first.
- id: rate-applied-twice
  edit: {"-= velocity[j]": "-= learningRate * velocity[j]"}
  says: The rate enters your step twice. It is already inside the velocity.
- id: decay-over-everything
  edit: {"gamma * velocity[j] + learningRate * g[j]": "gamma * (velocity[j] + learningRate * g[j])"}
  says: γ shrinks your new gradient as well as the old velocity. Only the past decays, so check your brackets.
