- shared: [updated-after-use=meanSquare, nd4j-form=torch-rmsprop, new-square-unweighted,
    weights-exchanged, mean-added-to-itself, past-undecayed, weight-squared, weight-unbracketed,
    adagrad-rule, bias-corrected, adadelta-rule, ascent, theta-unchanged, theta-overwritten,
    last-parameter-left-out, first-parameter-left-out, first-rate-kept, rate-ignored,
    gradient-inside-loop, state-forgotten=meanSquare, state-static=meanSquare,
    state-scalar=meanSquare, state-float=meanSquare, state-starts-at-one=meanSquare,
    decay-hard-coded=gamma, epsilon-hard-coded=1e-8, no-epsilon, epsilon-subtracted, no-root,
    not-squared, absolute-for-square, multiplied-by-root, gradient-left-out,
    "epsilon-after-division=meanSquare[j]"]
- id: textbook-form
  lacks: true
  from: rmsprop
  says: This is the rule of `rmsprop`, which Keras and optax use too, with ε inside the root. PyTorch adds it after taking the root.
- id: alpha-hard-coded
  edit: {"double learningRate) {": "double learningRate) { double gamma = 0.99;"}
  says: You use 0.99 whatever γ the constructor was given. PyTorch's value is only a default.
