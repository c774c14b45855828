- id: hessian-by-solving
  edit: {"double[][] b = new double[steps.length][steps.length];": "double[][] b = org.apache.commons.math3.linear.MatrixUtils.inverse(org.apache.commons.math3.linear.MatrixUtils.createRealMatrix(steps)).multiply(org.apache.commons.math3.linear.MatrixUtils.createRealMatrix(changes)).getData();", "b = update(b, steps[k], changes[k]);": ""}
- id: skipped-by-size
  edit: {"Math.abs(along) <= 1e-8 * Math.sqrt(dot(miss, miss) * dot(s, s))": "!(dot(miss, miss) / Math.abs(along) <= 1e8 * Math.sqrt(dot(miss, miss) / dot(s, s)))"}
