- id: always-to-the-edge
  edit: {"distance > radius ? radius / distance : 1": "radius / distance"}
  says: You move a point that is inside the ball out to its edge. Such a point is its own nearest.
- id: centre-forgotten
  edit: {"centre[j] + share * (v[j] - centre[j])": "share * v[j]"}
  says: You move v towards 0, but this ball's centre is elsewhere.
- id: clip-and-scale
  edit: {"Math.max(v[j] - cut, 0)": "Math.max(v[j], 0) / Arrays.stream(v).map(entry -> Math.max(entry, 0)).sum()"}
  says: You scale the positive entries to a sum of 1. That lands on the simplex, but not at its nearest point.
- id: clipped-once
  edit: {"cut = Math.max(cut, (sum - 1) / few);": "cut = (sum - 1) / few;"}
  says: You make the sum 1 and then raise negative entries to 0, which spoils the sum again.
- id: sorts-the-callers
  edit: {"rising = v.clone()": "rising = v"}
  says: You sort the caller's v, so its entries change places.
- id: projects-at-the-end
  edit: {"nearest.apply(MathArrays.ebeSubtract(theta, MathArrays.scale(rate, g)))": "MathArrays.ebeSubtract(theta, MathArrays.scale(rate, g))", "return theta;": "return nearest.apply(theta);"}
  says: You find the least loss anywhere, and project only that. In a narrow valley, another point of the set is lower.
- id: steps-after-projecting
  edit: {"nearest.apply(MathArrays.ebeSubtract(theta, MathArrays.scale(rate, g)))": "MathArrays.ebeSubtract(nearest.apply(theta), MathArrays.scale(rate, g))"}
  says: Your last move is a gradient step, so your result is outside the set.
