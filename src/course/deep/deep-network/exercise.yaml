format: 1
title: A deep network
class: DeepNetwork
order: 3
points: 20
hints:
  - >-
    A layer is a product, a bias and a ReLU, but the last has no ReLU. Copy your forRelu from
    initialisation, to start its matrix. A few dozen units a layer are enough.
  - >-
    Print the loss as you train. It starts near log 4 = 1.39. If it grows or sticks there, lower the
    rate. The tape only ever adds to a gradient, so what must you do after each step?
  - >-
    Small batches, and several passes over the images, learn far sooner than steps on all of them.
    If you are right on the training images alone, widen the first layer.
needs: [tensors]
derive: true
source: >-
  X. Glorot, A. Bordes and Y. Bengio, Deep Sparse Rectifier Neural Networks, 2011
scene:
  view: learning
  says: >-
    After 600 images, your network gets {accuracy}% of new ones right. Untrained, it gets
    {untrained}%.
  holds: accuracy > 2 * untrained
