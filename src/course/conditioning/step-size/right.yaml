- id: with-the-matrix
  edit: {"double[] product = new double[v.length];": "var x = org.apache.commons.math3.linear.MatrixUtils.createRealMatrix(data.x()); if (v.length > 0) { return x.transpose().multiply(x).scalarMultiply(2.0 / data.rows()).operate(v); } double[] product = new double[v.length];"}
- id: by-the-mean-curvature
  edit: {"2 / (largest + smallest)": "1 / (largest / 2 + smallest / 2)", "2 / largest;": "1 / (0.5 * largest);"}
