- id: pytorch-form
  from: torch-adagrad
  says: This is the Adagrad of PyTorch and Tribuo, which you will write in `torch-adagrad`. It adds ε after the root; this rule has ε inside it.
- id: keras-form
  edit: {"} @Override": "java.util.Arrays.fill(sumOfSquares, 0.1); } @Override"}
  says: This is the Adagrad of Keras and optax, whose sum starts at 0.1. In this rule it starts at 0.
