- id: by-the-inverse
  edit: {"factors.getSolver().solve(new ArrayRealVector(gradient)).toArray()": "MatrixUtils.inverse(damped).operate(gradient)"}
- id: by-singular-values
  edit: {"LUDecomposition factors": "var factors", "new LUDecomposition(damped, Double.MIN_NORMAL)": "new org.apache.commons.math3.linear.SingularValueDecomposition(damped)"}
- id: the-librarys-own-bound
  edit: {", Double.MIN_NORMAL": ""}
