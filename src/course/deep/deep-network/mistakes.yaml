- id: no-relu
  lacks: true
  edit: {"k == 0 ? signal : tape.relu(signal)": "signal"}
  says: Your layers have no ReLU between them, so together they are one linear model.
- id: gradients-pile-up
  edit: {"Arrays.fill(w.gradient[i], 0);": ""}
  says: Your steps use the sum of all the gradients so far. The tape adds to a gradient, and never clears it.
- id: zero-start
  edit: {"Math.sqrt(2.0 / w.rows()) * random.nextGaussian()": "0"}
  says: Your weights start at 0, so no signal and no gradient can pass the hidden layers.
- id: uphill
  edit: {"w.value[i][j] -=": "w.value[i][j] +="}
  says: Your training sends the loss to NaN. Steps that go up the gradient do that, and so do steps that are far too long.
