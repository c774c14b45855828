- id: commons-math
  edit: {"import descent.core.Dataset;": "import descent.core.Dataset; import org.apache.commons.math3.linear.*;"}
  bodies:
    - return new ArrayRealVector(row).dotProduct(new ArrayRealVector(theta));
    - return MatrixUtils.createRealMatrix(data.x()).operate(new ArrayRealVector(theta)).subtract(new ArrayRealVector(data.y())).toArray();
    - return Math.pow(new ArrayRealVector(residuals(theta, data)).getNorm(), 2);
- id: streams
  bodies:
    - return java.util.stream.IntStream.range(0, row.length).mapToDouble(j -> row[j] * theta[j]).sum();
    - double[] r = new double[data.rows()]; java.util.Arrays.setAll(r, i -> predict(theta, data.x()[i]) - data.y()[i]); return r;
    - return java.util.Arrays.stream(residuals(theta, data)).map(r -> r * r).sum();
