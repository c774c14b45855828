# Mistakes that an exercise may take with `shared`. docs/authoring.md explains the format.
- id: sum-overwritten
  edit: {"sumOfSquares[j] +=": "sumOfSquares[j] ="}
  like: state-forgotten
- id: updated-after-use
  edit: {"j++) {": "j++) { double old = $[j];", "Math.sqrt($[j]": "Math.sqrt(old"}
  says: You divide by `$` as it was before this step, so the first step has nothing but ε to divide by. This step's gradient goes in first.
- id: mean-for-sum
  edit: {"@Override": "int t; @Override", "double[] g =": "t++; double[] g =", "Math.sqrt(sumOfSquares[j]": "Math.sqrt(sumOfSquares[j] / t"}
  says: You divide by the mean of the squared gradients. Adagrad uses their sum, which is why its steps shrink.
- id: nd4j-form
  from: $
  edit: {"new double[Require.atLeastOne(\"dimension\", dimension)]": "java.util.stream.DoubleStream.generate(() -> epsilon).limit(dimension).toArray()"}
  says: This is ND4J's form, which starts its squared gradients at ε and adds ε again after the root. In this rule they start at 0.
- id: rmsprop-rule
  lacks: true
  edit: {"sumOfSquares[j] += g[j]": "sumOfSquares[j] = 0.9 * sumOfSquares[j] + 0.1 * g[j]"}
  says: This is RMSProp, whose running mean forgets old gradients. Adagrad keeps their whole sum.
- id: new-square-unweighted
  edit: {"(1 - gamma) * g[j]": "g[j]"}
  says: Your E is a decaying sum and not a mean, because the new square lacks its weight 1 − γ. It grows 1/(1 − γ) times too large.
- id: weights-exchanged
  edit: {"double learningRate) {": "double learningRate) { double gamma = 1 - this.gamma;"}
  says: γ and 1 − γ have changed places. γ is the weight of the past.
- id: mean-added-to-itself
  edit: {"meanSquare[j] =": "meanSquare[j] +="}
  says: Your E keeps all of its old value on top of the decayed share, so it grows without limit. The rule replaces it.
- id: past-undecayed
  edit: {"gamma * meanSquare[j]": "meanSquare[j]"}
  says: Old squares never fade from your E. It should keep only a fraction γ of itself at each step.
- id: weight-squared
  edit: {"(1 - gamma) * g[j] * g[j]": "Math.pow((1 - gamma) * g[j], 2)"}
  says: You square the weight 1 − γ along with the gradient. Only the gradient is squared.
- id: weight-unbracketed
  edit: {"(1 - gamma) * g[j]": "1 - gamma * g[j]"}
  says: Your E adds 1 and subtracts γg². The weight 1 − γ needs its brackets.
- id: adagrad-rule
  lacks: true
  edit: {"gamma * meanSquare[j] + (1 - gamma) *": "meanSquare[j] +"}
  says: This is Adagrad, which sums every squared gradient for ever. RMSProp keeps a running mean of them.
- id: bias-corrected
  edit: {"@Override": "int t; @Override", "double[] g =": "t++; double[] g =", "Math.sqrt(meanSquare[j]": "Math.sqrt(meanSquare[j] / (1 - Math.pow(gamma, t))"}
  says: You correct E for its start at zero, as Adam does. RMSProp does not, and so takes long first steps.
- id: adadelta-rule
  lacks: true
  from: adadelta
  says: This is the rule of `adadelta`, which also scales by its past updates. RMSProp only divides by the gradients' size.
- id: ascent
  edit: {"theta[j] -=": "theta[j] +="}
  says: Your steps go up the gradient. The gradient points uphill, so a step has to go against it.
- id: theta-unchanged
  edit: {"double learningRate) {": "double learningRate) { theta = theta.clone();"}
  says: The caller's θ never changes. A new array leaves the caller's as it was, so change its entries.
- id: theta-overwritten
  edit: {"theta[j] -=": "theta[j] = -"}
  says: You replace θ with the step. The step is a change, to be taken from where θ already is.
- id: last-parameter-left-out
  edit: {"j < theta.length": "j < theta.length - 1"}
  says: The last parameter never moves. Look at where your loop ends.
- id: first-parameter-left-out
  edit: {"int j = 0": "int j = 1"}
  says: The first parameter never moves. Formulas count from 1, but arrays count from 0.
- id: first-rate-kept
  edit: {"@Override": "double first; @Override", "double learningRate) {": "double learningRate) { if (first == 0) first = learningRate; learningRate = first;"}
  says: You keep using the first step's rate. A schedule may pass a different one on every call.
- id: rate-ignored
  edit: {"learningRate *": ""}
  says: Your steps are those for a rate of 1, whatever rate is passed. η has gone missing.
- id: gradient-inside-loop
  edit: {"j++) {": "j++) { g = objective.gradient(theta);"}
  says: You ask for the gradient again after some parameters have already moved. One step uses one gradient for all of them.
- id: state-forgotten
  edit: {"double learningRate) {": "double learningRate) { double[] $ = new double[theta.length];"}
  says: Each step acts as if `$` were still zero, so only this step's gradient counts in it. It has to carry its value over from one call to the next.
- id: state-static
  edit: {"private final double[]": "private static double[]"}
  says: One optimizer alone is right, but two disturb each other. A static field is shared by all instances.
- id: state-scalar
  edit: {"$[j]": "$[0]"}
  says: All the parameters share a single `$`. Each needs its own, fed by its own gradient.
- id: state-float
  edit: {"theta[j] -=": "$[j] = (float) $[j]; theta[j] -="}
  says: Your rule is right, but `$` is rounded to a float, which keeps only 7 digits. The course works in doubles.
- id: state-starts-at-one
  edit: {"} @Override": "java.util.Arrays.fill($, 1); } @Override"}
  says: Your `$` starts at 1. In this rule it starts at 0.
- id: decay-hard-coded
  edit: {"double learningRate) {": "double learningRate) { double $ = 0.9;"}
  says: You use 0.9 whatever `$` the constructor was given. The usual value is only a default.
- id: epsilon-hard-coded
  edit: {"double learningRate) {": "double learningRate) { double epsilon = $;"}
  says: You use ε = $ whatever the constructor was given. The usual value is only a default.
- id: no-epsilon
  edit: {" + epsilon": ""}
  says: Your steps match the rule with no ε. It looks negligible, but without it a zero gradient gives 0/0.
- id: epsilon-subtracted
  edit: {"+ epsilon": "- epsilon"}
  says: You subtract ε. It is there to keep the divisor away from zero, so it is added.
- id: no-root
  edit: {"Math.sqrt": ""}
  says: You divide by the squared gradients without taking their root, so steep slopes get far too short a step.
- id: not-squared
  edit: {"g[j] * g[j]": "g[j]"}
  says: You accumulate the gradient and not its square. Negative gradients then cancel the others, and the root can fail.
- id: absolute-for-square
  edit: {"g[j] * g[j]": "Math.abs(g[j])"}
  says: You accumulate the gradient's absolute value. The root undoes a square, so the square is what goes in.
- id: multiplied-by-root
  edit: {"learningRate * g[j] /": "learningRate * g[j] *"}
  says: You multiply by the root. Parameters with large gradients should get smaller rates, so it divides.
- id: gradient-left-out
  edit: {"learningRate * g[j] /": "learningRate /"}
  says: Your step is the adapted rate alone, so it always goes the same way. That rate still has to multiply the gradient.
- id: epsilon-after-division
  edit: {"(Math.sqrt($) + epsilon)": "Math.sqrt($) + epsilon"}
  says: Your ε is added to the whole step, after the division. It belongs in the divisor, so check your brackets.
- id: velocity-added-to-itself
  edit: {"$[j] =": "$[j] +="}
  says: Your `$` keeps all of its old value on top of the decayed share, so it grows without limit. The rule replaces it.
- id: no-decay
  edit: {"= $ *": "="}
  says: Old gradients never fade from your running sum. It should keep only a fraction `$` of itself at each step.
- id: decay-complemented
  edit: {"$ *": "(1 - $) *"}
  says: You treat `$` as the share that is lost at each step. It is the share that is kept.
- id: past-subtracted
  edit: {"= $ *": "= -$ *"}
  says: The past enters your running sum with the wrong sign, so it brakes where it should push on.
- id: nesterov-rule
  lacks: true
  from: nesterov
  says: This is the rule of `nesterov`, which takes the gradient at a look-ahead point. Plain momentum takes it at θ.
- id: pytorch-nesterov-rule
  lacks: true
  from: torch-nesterov
  says: This is PyTorch's Nesterov rule, from `torch-nesterov`. It adds the gradient to the step a second time; plain momentum does not.
- id: pytorch-momentum-rule
  lacks: true
  from: torch-momentum
  says: This is the rule of `torch-momentum`, which steps by its buffer alone. Nothing in it looks ahead.
