- shared: [ascent, theta-unchanged, theta-overwritten, last-parameter-left-out,
    first-parameter-left-out, first-rate-kept, rate-ignored, gradient-inside-loop,
    state-forgotten=firstMoment, state-static=firstMoment, state-scalar=firstMoment,
    state-float=firstMoment, state-starts-at-one=firstMoment, epsilon-hard-coded=1e-8, no-epsilon,
    epsilon-subtracted, no-root, not-squared, absolute-for-square, epsilon-after-division=vHat,
    theta-for-gradient]
- id: no-v-correction
  edit: {" / (1 - Math.pow(beta2, t))": ""}
  says: "Your steps match Adam without the correction of v: at the usual β₂, the first ones come out about 30 times too long."
- id: no-m-correction
  edit: {" / (1 - Math.pow(beta1, t))": ""}
  says: "Your steps match Adam without the correction of m: at the usual β₁, the first one comes out 10 times too short."
- id: no-correction
  edit: {" / (1 - Math.pow(beta1, t))": "", " / (1 - Math.pow(beta2, t))": ""}
  says: Your steps match Adam with no bias correction. Both means start at zero and are too small at first, by different factors.
- id: t-from-zero
  edit: {"private int t;": "private int t = -1;"}
  says: Your first step has t = 0, where 1 − βᵗ is zero. The count goes up before it is used.
- id: t-from-two
  edit: {"private int t;": "private int t = 1;"}
  says: Your first step has t = 2, so the corrections run one step ahead. It should have t = 1.
- id: t-per-parameter
  edit: {"t++;": "", "j++) {": "j++) { t++;"}
  says: Your t goes up once for every parameter. It counts steps, so all the parameters share one value in a call.
- id: t-stuck
  edit: {"t++;": "t = 1;"}
  says: Every step gets the first step's correction, as if t were always 1. The correction should fade as t grows.
- id: no-power
  edit: {"Math.pow(beta1, t)": "beta1", "Math.pow(beta2, t)": "beta2"}
  like: t-stuck
- id: t-static
  edit: {"private int t;": "private static int t;"}
  says: Your t goes on counting from one optimizer to the next. A static field is shared by all instances.
- id: power-for-complement
  edit: {"(1 - Math.pow(beta1, t))": "Math.pow(beta1, t)", "(1 - Math.pow(beta2, t))": "Math.pow(beta2, t)"}
  says: You divide by βᵗ, the weight that is still missing from the means. Divide by the weight that they have.
- id: complement-to-the-power
  edit: {"(1 - Math.pow(beta1, t))": "Math.pow(1 - beta1, t)", "(1 - Math.pow(beta2, t))": "Math.pow(1 - beta2, t)"}
  says: You raise all of 1 − β to the power t. Only β is raised.
- id: times-t
  edit: {"Math.pow(beta1, t)": "beta1 * t", "Math.pow(beta2, t)": "beta2 * t"}
  says: You multiply β by t. βᵗ is a power.
- id: correction-multiplied
  edit: {"/ (1 - Math.pow": "* (1 - Math.pow"}
  says: You multiply by 1 − βᵗ, which doubles the bias. The means are too small, so the correction divides.
- id: beta1-corrects-v
  edit: {"Math.pow(beta2, t)": "Math.pow(beta1, t)"}
  says: You correct v with β₁. Each mean is corrected with the β that it decays by.
- id: beta2-corrects-m
  edit: {"Math.pow(beta1, t)": "Math.pow(beta2, t)"}
  says: You correct m with β₂. Each mean is corrected with the β that it decays by.
- id: beta1-for-v
  edit: {"beta2 * secondMoment[j] + (1 - beta2)": "beta1 * secondMoment[j] + (1 - beta1)"}
  says: Your v decays by β₁. It has its own, slower, β₂.
- id: beta1-everywhere
  edit: {"t++;": "t++; double beta2 = beta1;"}
  says: β₂ makes no difference to your steps, because β₁ stands in for it throughout.
- id: betas-exchanged
  edit: {"t++;": "t++; double beta1 = this.beta2, beta2 = this.beta1;"}
  says: β₁ and β₂ have changed places. β₁ belongs to the gradients, and β₂ to their squares.
- id: betas-hard-coded
  edit: {"t++;": "t++; double beta1 = 0.9, beta2 = 0.999;"}
  says: You use 0.9 and 0.999 whatever betas the constructor was given. The usual values are only defaults.
- id: weights-exchanged
  edit: {"beta1 * firstMoment[j] + (1 - beta1)": "(1 - beta1) * firstMoment[j] + beta1", "beta2 * secondMoment[j] + (1 - beta2)": "(1 - beta2) * secondMoment[j] + beta2"}
  says: β and 1 − β have changed places in your means. β is the weight of the past.
- id: m-unweighted
  edit: {"(1 - beta1) * g[j]": "g[j]"}
  says: Your m is a running sum, like momentum's, because the gradient lacks its weight 1 − β₁. Adam's is a mean.
- id: v-unweighted
  edit: {"(1 - beta2) * g[j]": "g[j]"}
  says: Your v is a running sum, because the new square lacks its weight 1 − β₂. Adam's is a mean.
- id: one-array
  edit: {"this.secondMoment = new double[dimension]": "this.secondMoment = firstMoment"}
  says: Your m and v are one and the same array, so each overwrites the other.
- id: both-forgotten
  edit: {"t++;": "t++; double[] firstMoment = new double[g.length], secondMoment = new double[g.length];"}
  says: Your m and v begin at zero again in every call. They have to carry their values over.
- id: corrections-stored
  edit: {"theta[j] -=": "firstMoment[j] = mHat; secondMoment[j] = vHat; theta[j] -="}
  says: You store the corrected means, so the next step corrects them again. m̂ and v̂ are for this step only.
- id: v-of-m
  edit: {"g[j] * g[j]": "firstMoment[j] * firstMoment[j]"}
  says: Your v averages the square of m. It should average the square of the gradient itself.
- id: gradient-for-m
  edit: {"learningRate * mHat": "learningRate * g[j]"}
  says: You step along this gradient alone, which is RMSProp with a corrected mean. Adam steps along m̂.
- id: rmsprop-rule
  lacks: true
  edit: {"learningRate * mHat": "learningRate * g[j]", "Math.sqrt(vHat)": "Math.sqrt(secondMoment[j])"}
  says: This is the rule of `torch-rmsprop`. Adam adds a running mean of the gradients, and corrects both means.
- id: epsilon-inside-root
  edit: {"Math.sqrt(vHat) + epsilon": "Math.sqrt(vHat + epsilon)"}
  says: Your ε is inside the root, as it was in RMSProp. In Adam it is added after the root.
- id: keras-form
  edit: {"learningRate * mHat / (Math.sqrt(vHat) + epsilon)": "learningRate * Math.sqrt(1 - Math.pow(beta2, t)) * mHat / (Math.sqrt(secondMoment[j]) + epsilon)"}
  says: This is the Adam of Keras and scikit-learn, which folds the corrections into the rate and so adds ε to the uncorrected √v. This rule, like PyTorch's, adds it to √v̂.
- id: epsilon-before-correction
  edit: {"(Math.sqrt(vHat) + epsilon)": "((Math.sqrt(secondMoment[j]) + epsilon) / Math.sqrt(1 - Math.pow(beta2, t)))"}
  like: keras-form
- id: correction-outside-root
  edit: {"Math.sqrt(vHat)": "Math.sqrt(secondMoment[j]) / (1 - Math.pow(beta2, t))"}
  says: You take the root of v and correct afterwards. The correction is of v itself, and comes before the root.
