# The stub is MyLoss.java without its methods' bodies and its private helpers.
format: 1
title: The fourth-power loss
class: MyLoss
points: 10
# needs: [mse]    # other exercises whose classes this one uses
lesson: |
  The fourth power punishes a large residual even more than the square does. With r = Xθ − y:

      J = Σ r⁴ / N

  Work out its gradient yourself.
hints:
  - Both methods need each row's residual. Vectors.residuals gives them.
  - By the chain rule, each row adds a multiple of itself to the gradient.
  - That multiple is the derivative of r⁴, over N.
