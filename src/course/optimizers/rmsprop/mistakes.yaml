- shared: [updated-after-use=meanSquare, nd4j-form=torch-rmsprop, new-square-unweighted,
    weights-exchanged, mean-added-to-itself, past-undecayed, weight-squared, weight-unbracketed,
    adagrad-rule, bias-corrected, adadelta-rule, ascent, theta-unchanged, theta-overwritten,
    last-parameter-left-out, first-parameter-left-out, first-rate-kept, rate-ignored,
    gradient-inside-loop, state-forgotten=meanSquare, state-static=meanSquare,
    state-scalar=meanSquare, state-float=meanSquare, state-starts-at-one=meanSquare,
    decay-hard-coded=gamma, epsilon-hard-coded=1e-8, no-epsilon, epsilon-subtracted, no-root,
    not-squared, absolute-for-square, multiplied-by-root, gradient-left-out, root-stored=meanSquare,
    epsilon-accumulated=meanSquare, epsilon-as-floor=meanSquare]
- id: pytorch-form
  from: torch-rmsprop
  says: This is the RMSProp of PyTorch and Tribuo, which you will write in `torch-rmsprop`. It adds ε after the root; this rule has ε inside it.
