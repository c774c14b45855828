- shared: [sum-overwritten, updated-after-use=sumOfSquares, mean-for-sum, nd4j-form=torch-adagrad,
    rmsprop-rule, ascent, theta-unchanged, theta-overwritten, last-parameter-left-out,
    first-parameter-left-out, first-rate-kept, rate-ignored, gradient-inside-loop,
    state-forgotten=sumOfSquares, state-static=sumOfSquares, state-scalar=sumOfSquares,
    state-float=sumOfSquares, state-starts-at-one=sumOfSquares, epsilon-hard-coded=1e-10,
    no-epsilon, epsilon-subtracted, no-root, not-squared, absolute-for-square, multiplied-by-root,
    gradient-left-out, "epsilon-after-division=sumOfSquares[j]"]
- id: textbook-form
  lacks: true
  from: adagrad
  says: This is the rule of `adagrad`, with ε inside the root. PyTorch adds it after taking the root.
- id: keras-form
  from: adagrad
  edit: {"} @Override": "java.util.Arrays.fill(sumOfSquares, 0.1); } @Override"}
  says: This is the Adagrad of Keras and optax, with ε inside the root and a sum that starts at 0.1. PyTorch has ε outside, and starts at 0.
