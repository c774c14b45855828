- shared: [ascent, theta-unchanged, theta-overwritten, last-parameter-left-out,
    first-parameter-left-out]
- id: rate-on-time
  edit: {"t == 0 ? learningRate : nextRate": "learningRate / Math.pow(1 + lambd * learningRate * t, alpha)"}
  says: You work r out from this call's η. PyTorch works it out in the call before, so a new η acts one step late.
- id: rate-constant
  edit: {"t == 0 ? learningRate : nextRate": "learningRate"}
  says: You step at η itself. The step's rate is r, which falls.
- id: rate-never-started
  edit: {"t == 0 ? learningRate : nextRate": "nextRate"}
  says: Your first step has a rate of 0. r starts at the first step's η.
- id: rate-compounded
  edit: {"nextRate = learningRate /": "nextRate = r /"}
  says: You divide the old r again at each step, so it falls far too quickly. Each r comes from η.
- id: no-weight-decay
  edit: {" + lambd * theta[j]": ""}
  says: Your λ only lowers the rate. It also shrinks θ, as a weight decay.
- id: no-rate-in-the-fall
  edit: {"lambd * learningRate * t": "lambd * t"}
  says: Your r falls with λt. The product has η in it too.
- id: theta-averaged
  edit: {"/ n; }": "/ n; theta[j] = average[j]; }"}
  says: You put the average back into θ. θ goes its own way, and a only watches it.
- id: average-a-step-early
  edit: {"t - 1 - t0": "t - t0"}
  says: Your n is one too large, so the mean begins a step early.
- id: average-of-the-old-theta
  edit: {"theta[j] -=": "double old = theta[j]; theta[j] -=", "(theta[j] - average[j])": "(old - average[j])"}
  says: Your a takes in θ as it was before the step. It takes in the new one.
- id: no-wait
  edit: {"t - 1 - t0": "t - 1"}
  says: Your mean begins at once, whatever t₀ is, so it keeps the early θs that are far off.
- id: never-averaged
  edit: {"average[j]) / n": "average[j])"}
  says: Your a is always the newest θ. It should move only 1/n of the way there.
- id: average-not-copied
  edit: {"average.clone()": "average"}
  says: average() hands out your own array, so a caller who changes it changes your state.
