# Mistakes that any update rule can make. docs/checks.md explains the format.
- id: ascent
  in: &all [sgd, momentum, nesterov, adagrad, rmsprop, adadelta, adam, torch-momentum, torch-nesterov, torch-adagrad, torch-rmsprop]
  edit: {"theta[j] -=": "theta[j] +="}
  says: Your steps go up the gradient. The gradient points uphill, so a step has to go against it.
- id: theta-unchanged
  in: *all
  edit: {"double learningRate) {": "double learningRate) { theta = theta.clone();"}
  says: The caller's θ never changes. Making a new array, or assigning one to the parameter, leaves the caller's as it was; its entries have to be changed.
- id: theta-overwritten
  in: *all
  edit: {"theta[j] -=": "theta[j] = -"}
  says: You replace θ with the step. The step is a change, to be taken from where θ already is.
- id: last-parameter-left-out
  in: *all
  edit: {"j < theta.length": "j < theta.length - 1"}
  says: The last parameter never moves. Look at where your loop ends.
- id: first-parameter-left-out
  in: *all
  edit: {"int j = 0": "int j = 1"}
  says: The first parameter never moves. Formulas count from 1, but arrays count from 0.
- id: first-rate-kept
  in: *all
  edit: {"@Override": "double first; @Override", "double learningRate) {": "double learningRate) { if (first == 0) first = learningRate; learningRate = first;"}
  says: You keep using the first step's rate. A schedule may pass a different one on every call.
- id: rate-ignored
  in: [sgd, momentum, nesterov, adagrad, rmsprop, adam, torch-momentum, torch-nesterov, torch-adagrad, torch-rmsprop]
  edit: {"learningRate *": ""}
  says: Your steps are those for a rate of 1, whatever rate is passed. η has gone missing.
- id: gradient-inside-loop
  in: [sgd, momentum, adagrad, rmsprop, adadelta, adam, torch-momentum, torch-nesterov, torch-adagrad, torch-rmsprop]
  edit: {"j++) {": "j++) { g = objective.gradient(theta);"}
  says: You ask for the gradient again after some parameters have already moved. One step uses one gradient for all of them.
- id: theta-for-gradient
  in: [sgd, momentum, adagrad, adam]
  edit: {"objective.gradient(theta)": "theta.clone()"}
  says: You use θ itself where the rule has its gradient. The objective has to be asked for that.

# $ stands for the word after each exercise's id.
- id: state-forgotten
  in: &states [momentum=velocity, nesterov=velocity, adagrad=sumOfSquares, rmsprop=meanSquare, adadelta=meanSquare, adam=firstMoment, torch-momentum=buffer, torch-nesterov=buffer, torch-adagrad=sumOfSquares, torch-rmsprop=meanSquare]
  edit: {"double learningRate) {": "double learningRate) { double[] $ = new double[theta.length];"}
  says: Each step acts as if `$` were still zero, so only this step's gradient counts in it. It has to carry its value over from one call to the next.
- id: state-static
  in: *states
  edit: {"private final double[]": "private static double[]"}
  says: One optimizer alone is right, but two disturb each other. A static field is shared by all instances.
- id: state-scalar
  in: *states
  edit: {"$[j]": "$[0]"}
  says: All the parameters share a single `$`. Each needs its own, fed by its own gradient.
- id: state-float
  in: *states
  edit: {"theta[j] -=": "$[j] = (float) $[j]; theta[j] -="}
  says: Your rule is right, but `$` is rounded to a float, which keeps only 7 digits. The course works in doubles.
- id: state-starts-at-one
  in: *states
  edit: {"} @Override": "java.util.Arrays.fill($, 1); } @Override"}
  says: Your `$` starts at 1. In this rule it starts at 0.
- id: decay-hard-coded
  in: [momentum=gamma, nesterov=gamma, rmsprop=gamma, adadelta=gamma, torch-momentum=mu, torch-nesterov=mu, torch-rmsprop=gamma]
  edit: {"double learningRate) {": "double learningRate) { double $ = 0.9;"}
  says: You use 0.9 whatever `$` the constructor was given. The usual value is only a default.
- id: epsilon-hard-coded
  in: [adagrad=1e-8, rmsprop=1e-8, adadelta=1e-6, adam=1e-8, torch-adagrad=1e-10, torch-rmsprop=1e-8]
  edit: {"double learningRate) {": "double learningRate) { double epsilon = $;"}
  says: You use ε = $ whatever the constructor was given. The usual value is only a default.
- id: no-epsilon
  in: &adaptive [adagrad, rmsprop, adam, torch-adagrad, torch-rmsprop]
  edit: {" + epsilon": ""}
  says: Your steps match the rule with no ε. It looks negligible, but without it a zero gradient gives 0/0.
- id: epsilon-subtracted
  in: *adaptive
  edit: {"+ epsilon": "- epsilon"}
  says: You subtract ε. It is there to keep the divisor away from zero, so it is added.
- id: epsilon-as-floor
  in: [adagrad=sumOfSquares, rmsprop=meanSquare]
  edit: {"$[j] + epsilon": "Math.max($[j], epsilon)"}
  says: You use ε as a lower limit for the divisor. That also avoids 0/0, but this rule adds it.
- id: no-root
  in: *adaptive
  edit: {"Math.sqrt": ""}
  says: You divide by the squared gradients without taking their root, so steep slopes get far too short a step.
- id: not-squared
  in: *adaptive
  edit: {"g[j] * g[j]": "g[j]"}
  says: You accumulate the gradient and not its square. Negative gradients then cancel the others, and the root can fail.
- id: absolute-for-square
  in: *adaptive
  edit: {"g[j] * g[j]": "Math.abs(g[j])"}
  says: You accumulate the gradient's absolute value. The root undoes a square, so the square is what goes in.
- id: multiplied-by-root
  in: [adagrad, rmsprop, torch-adagrad, torch-rmsprop]
  edit: {"learningRate * g[j] /": "learningRate * g[j] *"}
  says: You multiply by the root. Parameters with large gradients should get smaller rates, so it divides.
- id: gradient-left-out
  in: [adagrad, rmsprop, torch-adagrad, torch-rmsprop]
  edit: {"learningRate * g[j] /": "learningRate /"}
  says: Your step is the adapted rate alone, so it always goes the same way. That rate still has to multiply the gradient.
- id: epsilon-after-division
  in: [adam=vHat, "torch-adagrad=sumOfSquares[j]", "torch-rmsprop=meanSquare[j]"]
  edit: {"(Math.sqrt($) + epsilon)": "Math.sqrt($) + epsilon"}
  says: Your ε is added to the whole step, after the division. It belongs in the divisor, so check your brackets.
