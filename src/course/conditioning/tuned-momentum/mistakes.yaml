- id: gamma-not-squared
  edit: {"Math.pow((root - 1) / (root + 1), 2)": "(root - 1) / (root + 1)"}
  says: Your γ is not squared. That is the setting for Nesterov's method; this rule needs its square.
- id: kappa-without-root
  edit: {"Math.sqrt(largest / smallest)": "largest / smallest"}
  says: Your γ uses κ where the rule has √κ, so there is far too much momentum.
- id: rate-of-descent
  edit: {"4 / Math.pow(Math.sqrt(largest) + Math.sqrt(smallest), 2)": "2 / (largest + smallest)"}
  says: This is plain descent's best rate. Momentum can take up to twice that.
- id: square-of-each
  edit: {"Math.pow(Math.sqrt(largest) + Math.sqrt(smallest), 2)": "(largest + smallest)"}
  says: You square √L and √μ one by one. Their sum is squared.
- id: velocity-forgotten
  edit: {"gamma * velocity[j] + ": ""}
  says: Your velocity does not carry over from step to step, so this is plain descent at a rate that is too high for it.
- id: gradient-damped
  edit: {"+ eta * g[j]": "+ (1 - gamma) * eta * g[j]"}
  says: You weigh the gradient by 1 − γ. These settings are for a running sum.
- id: rate-at-most-1
  edit: {"= rate(largest, smallest)": "= Math.min(1, rate(largest, smallest))"}
  says: You hold η to 1 at most. A flat loss calls for a far larger rate.
