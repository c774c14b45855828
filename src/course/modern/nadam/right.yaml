- id: product-of-the-mus
  edit: {"private double weight;": "private double product = 1;", "weight = mu * weight + 1 - mu;": "product *= mu;", "(nu * weight + 1 - nu)": "(1 - product * nu)", "/ weight": "/ (1 - product)"}
- shared: [backwards-with-debugging]
