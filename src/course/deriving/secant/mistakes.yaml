- id: guess-ignored
  edit: {"y[i] - dot(b[i], s)": "y[i]"}
  says: Your C alone turns s into y, but B + C is meant to. B has done part of that already.
- id: wrong-way
  edit: {"y[i] - dot(b[i], s)": "dot(b[i], s) - y[i]"}
  says: Your change is the negative of the one that meets the equation.
- id: not-symmetric
  edit: {"miss[i] * miss[j] / along": "miss[i] * s[j] / dot(s, s)"}
  says: Your change meets the equation, but is not symmetric. It is Broyden's, for matrices that need not be.
- id: never-skips
  edit: {"skip ? b[i][j] : ": ""}
  says: You never skip, so you divide by 0 where no change is needed or none exists.
- id: fixed-bound
  edit: {" * Math.sqrt(dot(miss, miss) * dot(s, s))": ""}
  says: Your test for skipping depends on the units of s and y. The lesson's limit is a ratio.
- id: only-raises
  edit: {"Math.abs(along) <=": "along <="}
  says: You skip every change that would lower the curvature. c may be negative.
- id: guess-changed
  edit: {"next = new double[p][p]": "next = b"}
  says: You write the update into the caller's B. Return a new matrix.
- id: starts-from-the-identity
  edit: {"new double[steps.length][steps.length]": "org.apache.commons.math3.linear.MatrixUtils.createRealIdentityMatrix(steps.length).getData()"}
  says: From your first B, an update can be skipped although B is wrong for that step. What the step showed is then lost.
- id: updates-dropped
  edit: {"b = update(b, steps[k], changes[k]);": "b = update(new double[steps.length][steps.length], steps[k], changes[k]);"}
  says: Your Hessian has learned from the last step alone.
