- id: textbook-form
  lacks: true
  from: rmsprop
  says: This is the rule of `rmsprop`, which Keras and optax use too, with ε inside the root. PyTorch adds it after taking the root.
- id: alpha-hard-coded
  edit: {"double learningRate) {": "double learningRate) { double gamma = 0.99;"}
  says: You use 0.99 whatever γ the constructor was given. PyTorch's value is only a default.
