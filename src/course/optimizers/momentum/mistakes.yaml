- id: velocity-sign-mixed
  edit: {"+ learningRate * g[j]": "- learningRate * g[j]"}
  like: ascent
- id: pytorch-form
  from: torch-momentum
  says: This is the momentum of PyTorch, optax and Tribuo, which you will write in `torch-momentum`. It applies η after the sum; this rule puts η inside the velocity. They agree until the rate changes.
