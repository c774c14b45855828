# Right answers that several exercises share. docs/checks.md explains the format.
- id: rows-backwards
  in: [mse, mae]
  edit: {"int i = 0; i < data.rows(); i++": "int i = data.rows() - 1; i >= 0; i--"}
- id: target-minus-prediction
  in: [mse, mae]
  edit: {"prediction - target": "target - prediction", "gradient[j] +=": "gradient[j] -="}
