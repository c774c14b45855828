- shared: [ascent, theta-unchanged, theta-overwritten, last-parameter-left-out,
    first-parameter-left-out, first-rate-kept, t-per-parameter, t-from-two, no-m-correction,
    m-corrected-in-place, not-squared, epsilon-inside-root=vHat, betas-exchanged]
- id: decay-in-the-gradient
  lacks: true
  edit: {" + weightDecay * theta[j]": "", "j++) {": "j++) { g[j] += weightDecay * theta[j];"}
  says: "This is Adam with an L2 penalty: your λθ goes through m and v. AdamW applies it to θ directly."
- id: no-decay
  lacks: true
  edit: {" + weightDecay * theta[j]": ""}
  says: This is plain Adam. λ makes no difference to your steps.
- id: decay-without-rate
  edit: {" + weightDecay * theta[j])": ") + weightDecay * theta[j]"}
  says: Your decay is not multiplied by η. Some libraries do that, but in PyTorch's rule the rate scales both parts of the step.
- id: decay-afterwards
  edit: {" + weightDecay * theta[j]);": "); theta[j] *= 1 - learningRate * weightDecay;"}
  says: You shrink θ after Adam's step, which shrinks that step too. The decay uses θ as it was before.
- id: decay-grows
  edit: {"+ weightDecay": "- weightDecay"}
  says: Your decay pushes θ away from 0. It should pull θ towards it.
- id: decay-without-theta
  edit: {"weightDecay * theta[j]": "weightDecay"}
  says: You take off ηλ whatever θ is. The decay is a share of θ.
- id: decay-divided
  edit: {"(mHat / (Math.sqrt(vHat) + epsilon) + weightDecay * theta[j])": "(mHat + weightDecay * theta[j]) / (Math.sqrt(vHat) + epsilon)"}
  says: Your decay is divided by √v̂ + ε along with m̂. It stands outside that fraction.
