- id: unscaled
  lacks: true
  edit: {"Math.sqrt(meanSquare) * ": ""}
  says: Your weights are the same size for any layer, so the signal grows with the number of inputs.
- id: root-forgotten
  edit: {"Math.sqrt(meanSquare)": "meanSquare"}
  says: You multiply each draw by the mean square that you want. Doing so squares it.
- id: by-the-outputs
  edit: {"1.0 / inputs": "1.0 / outputs", "2.0 / inputs": "2.0 / outputs"}
  says: Your scale follows the number of outputs. Count the terms in one output's sum.
- id: relu-as-tanh
  edit: {"2.0 / inputs": "1.0 / inputs"}
  says: Your weights for ReLU keep the sum's mean square, but ReLU then loses part of it.
- id: even-spread-unscaled
  edit: {"random.nextGaussian()": "random.nextDouble(-1, 1)"}
  says: Your weights are too small for both kinds of layer. Check the mean square of one draw, and what your factor does to it.
- id: never-negative
  edit: {"random.nextGaussian()": "Math.abs(random.nextGaussian())"}
  says: Your weights are never negative, so the terms of a sum pile up and do not partly cancel.
- id: own-generator
  edit: {"double[][] w = new double[inputs][outputs];": "double[][] w = new double[inputs][outputs]; random = new Random(1);"}
  says: You draw from a generator of your own with a fixed seed, so every layer gets the same weights.
