format: 1
title: The closed form
class: NormalEquation
order: 5
points: 10
hints:
  - Get an ordinary problem solved before you think about the two refusals. That takes three lines.
  - >-
    Wrap data.x() and data.y() as the lesson shows; solve returns a RealVector, which has toArray.
    Compare rows with columns before you make the QRDecomposition.
  - >-
    Test the shape before you decompose. Then go down the diagonal of R, and compare the size of
    each entry with its own column's length. Solve only when all have passed.
scene:
  view: bestLine
  says: >-
    The rows were scattered about y = 2x + 1, and you find a slope of {slope} and an intercept of
    {intercept}.
  holds: abs(slope - 2) + abs(intercept - 1) < 0.5
