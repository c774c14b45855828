- id: for-each-remaining
  bodies:
    - double[] theta = new double[dimension]; int[] t = {0};
      rows.forEachRemaining(row -> { double r = descent.core.Vectors.dot(row.x(), theta) - row.y(), rate = schedule.rate(++t[0], r * r);
      java.util.Arrays.setAll(theta, j -> theta[j] - 2 * rate * r * row.x()[j]); }); return theta;
- id: target-minus-prediction
  edit: {"-row.y()": "row.y()", "r +=": "r -=", "theta[j] -=": "theta[j] +="}
