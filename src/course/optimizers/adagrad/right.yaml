- id: negative-power
  edit: {"/ Math.sqrt(sumOfSquares[j] + epsilon)": "* Math.pow(sumOfSquares[j] + epsilon, -0.5)"}
- shared: [backwards-with-debugging]
