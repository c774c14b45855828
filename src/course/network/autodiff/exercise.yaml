format: 1
title: Automatic differentiation
class: Autodiff
order: 1
points: 15
hints:
  - >-
    Each operation returns new Node(value, inputs, slopes), where slopes[k] is how fast its value
    changes with inputs[k].
  - >-
    A Map<Node, Double> can hold each node's total. A node may be used twice, even by one
    operation, so add to the total and never overwrite it.
  - >-
    First walk the graph with a stack of your own, and count how many times each node is used.
    Then pass a node's total on only once that many shares have reached it.
source: >-
  S. Linnainmaa, Taylor Expansion of the Accumulated Rounding Error, 1976
scene:
  view: tangents
  says: >-
    One backward pass gives the slope of tanh(x·x·x + x) + x·x, to within {error} of its
    differences.
  holds: error < 1e-6
