- id: steepest-descent
  edit: {"r[j] + beta * d[j]": "r[j]"}
  says: Your direction is always the residual. That is steepest descent, which undoes its earlier work and zigzags.
- id: beta-upside-down
  edit: {"dot(r, r) / before": "before / dot(r, r)"}
  says: Your β has the old r·r on top. The new one goes there.
- id: beta-is-one
  edit: {"dot(r, r) / before": "dot(r, r) / dot(r, r)"}
  says: Your β is always 1, because r had changed before you took the old r·r.
- id: one-array
  edit: {"double[] d = b.clone()": "double[] d = r"}
  says: Your r and d are one and the same array. Each needs its own copy of b.
- id: b-changed
  edit: {"double[] r = b.clone();": "double[] r = b; b = b.clone();"}
  says: Your r is the caller's b itself, which you then change.
- id: never-stops
  edit: {" && dot(r, r) > 1e-30 * dot(b, b)": ""}
  says: You go on after the answer is found, and divide 0 by 0.
- id: stops-by-size
  edit: {"1e-30 * dot(b, b)": "1e-30"}
  says: You stop at a fixed size of r, so a tiny b gets no steps. The limit is a share of b·b.
- id: two-products
  edit: {"r[j] -= alpha * ad[j]": "r[j] -= alpha * timesA.apply(d)[j]"}
  says: Your answer is right, but you multiply by A more than once in a step.
- id: stops-at-a-tiny-size
  edit: {"dot(r, r) > 1e-30 * dot(b, b)": "Math.sqrt(dot(r, r)) > 1e-30"}
  like: stops-by-size
- id: share-with-a-floor
  edit: {"1e-30 * dot(b, b)": "Math.max(1e-30 * dot(b, b), 1e-300)"}
  like: stops-by-size
- id: at-most-p-steps
  edit: {"t < steps": "t < steps && t < b.length"}
  says: You stop early on a hard problem, with steps still allowed and r still large. Rounding can call for many more than p steps.
- id: at-most-ten-p-steps
  edit: {"t < steps": "t < Math.min(steps, 10 * b.length)"}
  like: at-most-p-steps
- id: bound-by-theta
  edit: {"dot(b, b)": "dot(theta, b)"}
  says: When you stop depends on the size of A. The bound is a share of b·b alone.
- id: fixed-step
  lacks: true
  bodies: ["double[] theta = new double[b.length]; for (int t = 0; t < steps; t++) { double[] a = timesA.apply(theta.clone()); for (int j = 0; j < b.length; j++) theta[j] += b[j] - a[j]; } return theta;"]
  says: This is plain descent at a rate of 1. It works out neither a step's length nor its direction.
