- id: formula-as-written
  bodies:
    - if (data.rows() < data.columns()) throw new IllegalArgumentException("Too few ROWS");
      RealMatrix x = MatrixUtils.createRealMatrix(data.x());
      return new org.apache.commons.math3.linear.LUDecomposition(x.transpose().multiply(x)).getSolver().getInverse().multiply(x.transpose()).operate(data.y());
- id: singular-values
  bodies:
    - var svd = new org.apache.commons.math3.linear.SingularValueDecomposition(MatrixUtils.createRealMatrix(data.x()));
      if (data.rows() < data.columns() || !(svd.getInverseConditionNumber() > NEGLIGIBLE)) throw new IllegalArgumentException("too few rows, or dependent columns");
      return svd.getSolver().solve(MatrixUtils.createRealVector(data.y())).toArray();
- id: inverse-after-the-test
  edit: {"qr.getSolver().solve(MatrixUtils.createRealVector(data.y())).toArray()": "MatrixUtils.inverse(x.transpose().multiply(x)).operate(x.preMultiply(data.y()))"}
