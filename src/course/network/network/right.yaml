- id: slope-by-cosh
  edit: {"(1 - h[k] * h[k])": "(1 - h[k]) * (1 + h[k])"}
- id: tanh-by-exp
  edit: {"Math.tanh(sum)": "1 - 2 / (Math.exp(2 * sum) + 1)"}
- id: forward-pass-for-each-unit
  edit: {"int unit = ": "h = hidden(theta, row); int unit = "}
