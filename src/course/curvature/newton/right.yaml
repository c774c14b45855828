- id: by-the-inverse
  edit: {"new LUDecomposition(damped).getSolver().solve(new ArrayRealVector(gradient)).toArray()": "MatrixUtils.inverse(damped).operate(gradient)"}
- id: by-singular-values
  edit: {"new LUDecomposition(damped)": "new org.apache.commons.math3.linear.SingularValueDecomposition(damped)"}
