- shared: [new-square-unweighted, weights-exchanged, mean-added-to-itself, past-undecayed,
    weight-squared, weight-unbracketed, ascent, theta-unchanged, theta-overwritten,
    last-parameter-left-out, first-parameter-left-out, first-rate-kept, gradient-inside-loop,
    state-forgotten=meanSquare, state-static=meanSquare, state-scalar=meanSquare,
    state-float=meanSquare, state-starts-at-one=meanSquare, decay-hard-coded=gamma,
    epsilon-hard-coded=1e-6]
- id: rmsprop-rule
  lacks: true
  from: rmsprop
  says: This is the rule of `rmsprop`. Adadelta also multiplies by the size of its recent updates.
- id: pytorch-rmsprop-rule
  lacks: true
  from: torch-rmsprop
  says: This is the rule of `torch-rmsprop`. Adadelta also multiplies by the size of its recent updates.
- id: original-form
  edit: {"learningRate * d": "d"}
  says: This is Zeiler's original, and Tribuo's form, which have no rate. This rule scales the step by η, as PyTorch does.
- id: this-steps-u
  edit: {"learningRate * d": "learningRate * g[j] * Math.sqrt(meanSquareUpdate[j] + epsilon) / Math.sqrt(meanSquare[j] + epsilon)"}
  says: You work d out again after updating U. The step uses the d that went into U, made from the last step's U.
- id: no-epsilon-above
  edit: {"meanSquareUpdate[j] + epsilon": "meanSquareUpdate[j]"}
  like: theta-unchanged
- id: no-epsilon-below
  edit: {"meanSquare[j] + epsilon": "meanSquare[j]"}
  says: There is no ε beside your E, so a zero gradient gives 0/0. Both roots have one.
- id: epsilon-outside-roots
  edit: {"Math.sqrt(meanSquareUpdate[j] + epsilon)": "(Math.sqrt(meanSquareUpdate[j]) + epsilon)", "Math.sqrt(meanSquare[j] + epsilon)": "Math.sqrt(meanSquare[j]) + epsilon"}
  says: You add ε after taking the roots. In Adadelta it is inside both, in every library, and sets the size of the first step.
- id: rate-inside-u
  edit: {"double d = g[j]": "double d = learningRate * g[j]", "learningRate * d;": "d;"}
  says: Your U remembers steps that include the rate, so η compounds. U is fed d before η scales it.
- id: u-of-gradients
  edit: {"* d * d": "* g[j] * g[j]"}
  says: Your U averages squared gradients, like E. It should average the squared updates d.
- id: u-never-updated
  edit: {"meanSquareUpdate[j] =": "double lost ="}
  says: Your U stays at zero, so the steps never grow beyond what ε allows. It has to learn from each d.
- id: u-unsquared
  edit: {"* d * d": "* d"}
  says: Your U averages d and not its square, so it can go negative under the root.
- id: ratio-inverted
  edit: {"g[j] * Math.sqrt(meanSquareUpdate": "g[j] / Math.sqrt(meanSquareUpdate", "d /=": "d *="}
  says: Your two roots have changed places. The updates' size multiplies, and the gradients' size divides.
- id: no-roots
  edit: {"Math.sqrt": ""}
  says: You use the ratio of the mean squares without taking its root.
- id: last-steps-e
  edit: {"j++) {": "j++) { double old = meanSquare[j];", "Math.sqrt(meanSquare[j]": "Math.sqrt(old"}
  lacks: true
  says: Your steps are exactly those of `sgd`. If you do keep E and U, then d uses the last step's E, and the two roots cancel. Only U lags; E takes in this step's gradient first.
- id: average-never-below-u
  edit: {"gamma * meanSquare[j] + (1 - gamma) * g[j] * g[j]": "Math.max(gamma * meanSquare[j] + (1 - gamma) * g[j] * g[j], meanSquareUpdate[j])"}
  says: Your E never falls below U. The two averages are kept apart.
