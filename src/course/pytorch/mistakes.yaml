# Mistakes that an exercise may take with `shared`. docs/authoring.md explains the format.
- id: gradient-damped
  edit: {"buffer[j] + g[j]": "buffer[j] + (1 - mu) * g[j]"}
  says: You weigh the gradient by 1 − μ, which makes b a running mean like Adam's. Here it is a running sum.
- id: rate-applied-twice
  edit: {"buffer[j] + g[j]": "buffer[j] + learningRate * g[j]"}
  says: The rate goes into your buffer and then multiplies it again. PyTorch's buffer holds plain gradients.
