- shared: [sum-overwritten, updated-after-use=sumOfSquares, mean-for-sum, nd4j-form=torch-adagrad,
    rmsprop-rule, ascent, theta-unchanged, theta-overwritten, last-parameter-left-out,
    first-parameter-left-out, first-rate-kept, rate-ignored, gradient-inside-loop,
    state-forgotten=sumOfSquares, state-static=sumOfSquares, state-scalar=sumOfSquares,
    state-float=sumOfSquares, state-starts-at-one=sumOfSquares, epsilon-hard-coded=1e-8, no-epsilon,
    epsilon-subtracted, no-root, not-squared, absolute-for-square, multiplied-by-root,
    gradient-left-out, root-stored=sumOfSquares, epsilon-accumulated=sumOfSquares,
    theta-for-gradient, epsilon-as-floor=sumOfSquares]
- id: pytorch-form
  from: torch-adagrad
  says: This is the Adagrad of PyTorch and Tribuo, which you will write in `torch-adagrad`. It adds ε after the root; this rule has ε inside it.
- id: keras-form
  edit: {"} @Override": "java.util.Arrays.fill(sumOfSquares, 0.1); } @Override"}
  says: This is the Adagrad of Keras and optax, whose sum starts at 0.1. In this rule it starts at 0.
