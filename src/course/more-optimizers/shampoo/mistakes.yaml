- id: square-roots
  edit: {"-0.25": "-0.5"}
  says: You take square roots. G is scaled from both sides, so each side takes a fourth root.
- id: not-inverted
  edit: {"-0.25": "0.25"}
  says: Your root is not inverted, so strong directions grow stronger. The power is −¼.
- id: whole-exponent
  edit: {"-0.25": "-1 / 4"}
  says: Your power is 0, because dividing one int by another drops the fraction.
- id: entry-by-entry
  edit: {"return eigen.getV().multiply(diagonal).multiply(eigen.getVT()).getData();": "double[][] root = new double[roots.length][roots.length]; for (int i = 0; i < roots.length; i++) for (int j = 0; j < roots.length; j++) root[i][j] = Math.pow(symmetric[i][j] + (i == j ? epsilon : 0), -0.25); return root;"}
  says: You take the power of each entry. The power of a matrix acts on its eigenvalues.
- id: turned-the-wrong-way
  edit: {"eigen.getV().multiply(diagonal).multiply(eigen.getVT())": "eigen.getVT().multiply(diagonal).multiply(eigen.getV())"}
  says: V and Vᵀ have changed places. The eigenvectors are the columns of V, so V comes first.
- id: epsilon-as-a-floor
  edit: {"Math.max(roots[k], 0) + epsilon": "Math.max(roots[k], epsilon)"}
  says: You use ε as a floor under λ. It is added to every λ.
- id: negative-eigenvalue
  edit: {"Math.max(roots[k], 0)": "roots[k]"}
  says: A λ that rounding has left below −ε gives NaN. Count it as 0 before you add ε.
- id: ascent
  edit: {"theta[k] -=": "theta[k] +="}
  says: Your steps go up the gradient. The gradient points uphill, so a step has to go against it.
- id: sums-forgotten
  edit: {"left.add(g.multiply(g.transpose()))": "g.multiply(g.transpose())", "right.add(g.transpose().multiply(g))": "g.transpose().multiply(g)"}
  says: Your L and R hold only this step's gradient, so your steps never shrink. They sum over all the steps.
- id: sums-dropped
  edit: {"left = left.add": "left.add", "right = right.add": "right.add"}
  says: Your L and R are still 0 when you take their roots. Commons Math's add returns a new matrix, which you have to keep.
- id: one-side-only
  edit: {".multiply(rightRoot)": ""}
  says: You scale G only from the left. R's root scales it from the right too.
- id: column-after-column
  edit: {"k / columns, k % columns": "k % rows, k / rows"}
  says: You read θ column after column. It holds the matrix row after row.
- id: state-static
  edit: {"private RealMatrix": "private static RealMatrix"}
  says: One optimizer alone is right, but two disturb each other. A static field is shared by all instances.
- id: gradient-at-zero
  edit: {"objective.gradient(theta)": "objective.gradient(new double[theta.length])"}
  says: You ask for the gradient at 0. G is the gradient at θ.
