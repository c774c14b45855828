- id: textbook-form
  lacks: true
  from: adagrad
  says: This is the rule of `adagrad`, with ε inside the root. PyTorch adds it after taking the root.
- id: keras-form
  from: adagrad
  edit: {"} @Override": "java.util.Arrays.fill(sumOfSquares, 0.1); } @Override"}
  says: This is the Adagrad of Keras and optax, with ε inside the root and a sum that starts at 0.1. PyTorch has ε outside, and starts at 0.
