- id: by-matrix-algebra
  edit: {"int inner = a.columns();": "var up = org.apache.commons.math3.linear.MatrixUtils.createRealMatrix(result.gradient); double[][] forA = up.multiply(org.apache.commons.math3.linear.MatrixUtils.createRealMatrix(b.value).transpose()).getData(); int inner = a.columns();", "a.gradient[i][k] += result.gradient[i][j] * b.value[k][j];": "a.gradient[i][k] += j == 0 ? forA[i][k] : 0;"}
- id: from-the-result
  edit: {"a.value[i][j] > 0 ? result.gradient[i][j] : 0": "Math.signum(result.value[i][j]) * result.gradient[i][j]", "Math.exp(z[k] - top) / sum": "Math.exp(z[k] - top - Math.log(sum))"}
