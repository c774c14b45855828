- shared: [theta-unchanged, last-parameter-left-out, first-parameter-left-out, absolute-for-square,
    epsilon-inside-root=vHat]
- id: adamw-rule
  lacks: true
  from: adamw
  says: This is AdamW, which has momentum and takes no mean of its points.
- id: ascent
  edit: {"z[j] -=": "z[j] +="}
  says: Your z goes up the gradient. The gradient points uphill, so a step has to go against it.
- id: z-from-zero
  edit: {"System.arraycopy(theta, 0, z, 0, z.length);": ""}
  says: Your z starts at 0. It starts where θ does.
- id: z-always-restarted
  edit: {"if (t == 0)": "if (true)"}
  says: You copy θ into z in every call. That is for the first call alone.
- id: x-from-the-new-z
  edit: {"theta[j] = beta1": "x = (theta[j] - (1 - beta1) * z[j]) / beta1; theta[j] = beta1"}
  says: You work x out after z has moved. θ is a blend of x and the old z.
- id: equal-weights
  edit: {"totalWeight > 0 ? weight / totalWeight : 0": "1.0 / t"}
  says: Your c is 1/t, which is right only while the largest rate stays the same.
- id: weight-of-this-rate
  edit: {"Math.max(largestRate, learningRate)": "learningRate"}
  says: You weigh z by this step's rate. The weight comes from the largest rate so far.
- id: weight-not-squared
  edit: {"largestRate * largestRate": "largestRate"}
  says: You weigh z by r. The weight is r².
- id: decay-of-z
  edit: {"weightDecay * theta[j]": "weightDecay * z[j]"}
  says: Your decay is λz. It is taken off z, but worked out at θ, as the gradient is.
- id: no-v-correction
  edit: {" / (1 - Math.pow(beta2, t))": ""}
  says: Your v is not corrected, so the first steps come out too long.
- id: theta-is-the-mean
  edit: {"beta1 * ((1 - c) * x + c * z[j]) + (1 - beta1) * z[j]": "(1 - c) * x + c * z[j]"}
  says: You leave the new x in θ. θ is the blend of x and z at which the next gradient is taken.
