- id: sum-overwritten
  in: [adagrad, torch-adagrad]
  edit: {"sumOfSquares[j] +=": "sumOfSquares[j] ="}
  like: state-forgotten
- id: updated-after-use
  in: [adagrad=sumOfSquares, torch-adagrad=sumOfSquares, rmsprop=meanSquare, torch-rmsprop=meanSquare]
  edit: {"j++) {": "j++) { double old = $[j];", "Math.sqrt($[j]": "Math.sqrt(old"}
  says: You divide by `$` as it was before this step, so the first step has nothing but ε to divide by. This step's gradient goes in first.
- id: mean-for-sum
  in: [adagrad, torch-adagrad]
  edit: {"@Override": "int t; @Override", "double[] g =": "t++; double[] g =", "Math.sqrt(sumOfSquares[j]": "Math.sqrt(sumOfSquares[j] / t"}
  says: You divide by the mean of the squared gradients. Adagrad uses their sum, which is why its steps shrink.
- id: root-stored
  in: [adagrad=sumOfSquares, rmsprop=meanSquare]
  edit: {"theta[j] -=": "$[j] = Math.sqrt($[j] + epsilon); theta[j] -=", "/ Math.sqrt($[j] + epsilon)": "/ $[j]"}
  says: You store the root back into `$`, so the next step adds a square to a root. The root is only for dividing by.
- id: epsilon-accumulated
  in: [adagrad=sumOfSquares, rmsprop=meanSquare]
  edit: {"g[j] * g[j];": "g[j] * g[j] + epsilon;", "$[j] + epsilon": "$[j]"}
  says: Your ε is stored in `$`, so it piles up from step to step. It is added only where you divide.
- id: pytorch-form
  in: [adagrad]
  from: torch-adagrad
  says: This is the Adagrad of PyTorch and Tribuo, which you will write in `torch-adagrad`. It adds ε after the root; this rule has ε inside it.
- id: textbook-form
  in: [torch-adagrad]
  from: adagrad
  says: This is the rule of `adagrad`, with ε inside the root. PyTorch adds it after taking the root.
- id: keras-form
  in: [adagrad]
  edit: {"} @Override": "java.util.Arrays.fill(sumOfSquares, 0.1); } @Override"}
  says: This is the Adagrad of Keras and optax, whose sum starts at 0.1. In this rule it starts at 0.
- id: keras-form
  in: [torch-adagrad]
  from: adagrad
  edit: {"} @Override": "java.util.Arrays.fill(sumOfSquares, 0.1); } @Override"}
  says: This is the Adagrad of Keras and optax, with ε inside the root and a sum that starts at 0.1. PyTorch has ε outside, and starts at 0.
- id: nd4j-form
  in: [adagrad=torch-adagrad, torch-adagrad=torch-adagrad, rmsprop=torch-rmsprop, torch-rmsprop=torch-rmsprop]
  from: $
  edit: {"new double[Require.atLeastOne(\"dimension\", dimension)]": "java.util.stream.DoubleStream.generate(() -> epsilon).limit(dimension).toArray()"}
  says: This is ND4J's form, which starts its squared gradients at ε and adds ε again after the root. In this rule they start at 0.
- id: rmsprop-rule
  in: [adagrad, torch-adagrad]
  edit: {"sumOfSquares[j] += g[j]": "sumOfSquares[j] = 0.9 * sumOfSquares[j] + 0.1 * g[j]"}
  says: This is RMSProp, whose running mean forgets old gradients. Adagrad keeps their whole sum.

- id: new-square-unweighted
  in: &means [rmsprop, torch-rmsprop, adadelta]
  edit: {"(1 - gamma) * g[j]": "g[j]"}
  says: Your E is a decaying sum and not a mean, because the new square lacks its weight 1 − γ. It grows 1/(1 − γ) times too large.
- id: weights-exchanged
  in: *means
  edit: {"double learningRate) {": "double learningRate) { double gamma = 1 - this.gamma;"}
  says: γ and 1 − γ have changed places. γ is the weight of the past.
- id: mean-added-to-itself
  in: *means
  edit: {"meanSquare[j] =": "meanSquare[j] +="}
  says: Your E keeps all of its old value on top of the decayed share, so it grows without limit. The rule replaces it.
- id: past-undecayed
  in: *means
  edit: {"gamma * meanSquare[j]": "meanSquare[j]"}
  says: Old squares never fade from your E. It should keep only a fraction γ of itself at each step.
- id: weight-squared
  in: *means
  edit: {"(1 - gamma) * g[j] * g[j]": "Math.pow((1 - gamma) * g[j], 2)"}
  says: You square the weight 1 − γ along with the gradient. Only the gradient is squared.
- id: weight-unbracketed
  in: *means
  edit: {"(1 - gamma) * g[j]": "1 - gamma * g[j]"}
  says: Your E adds 1 and subtracts γg². The weight 1 − γ needs its brackets.
- id: adagrad-rule
  in: [rmsprop, torch-rmsprop]
  edit: {"gamma * meanSquare[j] + (1 - gamma) *": "meanSquare[j] +"}
  says: This is Adagrad, which sums every squared gradient for ever. RMSProp keeps a running mean of them.
- id: bias-corrected
  in: [rmsprop, torch-rmsprop]
  edit: {"@Override": "int t; @Override", "double[] g =": "t++; double[] g =", "Math.sqrt(meanSquare[j]": "Math.sqrt(meanSquare[j] / (1 - Math.pow(gamma, t))"}
  says: You correct E for its start at zero, as Adam does. RMSProp does not, and so takes long first steps.
- id: pytorch-form
  in: [rmsprop]
  from: torch-rmsprop
  says: This is the RMSProp of PyTorch and Tribuo, which you will write in `torch-rmsprop`. It adds ε after the root; this rule has ε inside it.
- id: textbook-form
  in: [torch-rmsprop]
  from: rmsprop
  says: This is the rule of `rmsprop`, which Keras and optax use too, with ε inside the root. PyTorch adds it after taking the root.
- id: alpha-hard-coded
  in: [torch-rmsprop]
  edit: {"double learningRate) {": "double learningRate) { double gamma = 0.99;"}
  says: You use 0.99 whatever γ the constructor was given. PyTorch's value is only a default.
- id: adadelta-rule
  in: [rmsprop, torch-rmsprop]
  from: adadelta
  says: This is the rule of `adadelta`, which also scales by its past updates. RMSProp only divides by the gradients' size.

- id: rmsprop-rule
  in: [adadelta]
  from: rmsprop
  says: This is the rule of `rmsprop`. Adadelta also multiplies by the size of its recent updates.
- id: pytorch-rmsprop-rule
  in: [adadelta]
  from: torch-rmsprop
  says: This is the rule of `torch-rmsprop`. Adadelta also multiplies by the size of its recent updates.
- id: original-form
  in: [adadelta]
  edit: {"learningRate * d": "d"}
  says: This is Zeiler's original, and Tribuo's form, which have no rate. This rule scales the step by η, as PyTorch does.
- id: this-steps-u
  in: [adadelta]
  edit: {"learningRate * d": "learningRate * g[j] * Math.sqrt(meanSquareUpdate[j] + epsilon) / Math.sqrt(meanSquare[j] + epsilon)"}
  says: You work d out again after updating U. The step uses the d that went into U, made from the last step's U.
- id: no-epsilon-above
  in: [adadelta]
  edit: {"meanSquareUpdate[j] + epsilon": "meanSquareUpdate[j]"}
  like: theta-unchanged
- id: no-epsilon-below
  in: [adadelta]
  edit: {"meanSquare[j] + epsilon": "meanSquare[j]"}
  says: There is no ε beside your E, so a zero gradient gives 0/0. Both roots have one.
- id: epsilon-outside-roots
  in: [adadelta]
  edit: {"Math.sqrt(meanSquareUpdate[j] + epsilon)": "(Math.sqrt(meanSquareUpdate[j]) + epsilon)", "Math.sqrt(meanSquare[j] + epsilon)": "Math.sqrt(meanSquare[j]) + epsilon"}
  says: You add ε after taking the roots. In Adadelta it is inside both, in every library, and sets the size of the first step.
- id: rate-inside-u
  in: [adadelta]
  edit: {"double d = g[j]": "double d = learningRate * g[j]", "learningRate * d;": "d;"}
  says: Your U remembers steps that include the rate, so η compounds. U is fed d before η scales it.
- id: u-of-gradients
  in: [adadelta]
  edit: {"* d * d": "* g[j] * g[j]"}
  says: Your U averages squared gradients, like E. It should average the squared updates d.
- id: u-never-updated
  in: [adadelta]
  edit: {"meanSquareUpdate[j] =": "double lost ="}
  says: Your U stays at zero, so the steps never grow beyond what ε allows. It has to learn from each d.
- id: u-unsquared
  in: [adadelta]
  edit: {"* d * d": "* d"}
  says: Your U averages d and not its square, so it can go negative under the root.
- id: ratio-inverted
  in: [adadelta]
  edit: {"g[j] * Math.sqrt(meanSquareUpdate": "g[j] / Math.sqrt(meanSquareUpdate", "d /=": "d *="}
  says: Your two roots have changed places. The updates' size multiplies, and the gradients' size divides.
- id: no-roots
  in: [adadelta]
  edit: {"Math.sqrt": ""}
  says: You use the ratio of the mean squares without taking its root.
- id: last-steps-e
  in: [adadelta]
  edit: {"j++) {": "j++) { double old = meanSquare[j];", "Math.sqrt(meanSquare[j]": "Math.sqrt(old"}
  says: Your d uses the last step's E. Only U lags; E takes in this step's gradient first.
