# Right answers that an exercise may take with `shared`. docs/authoring.md explains the format.
- id: rows-backwards
  edit: {"int i = 0; i < data.rows(); i++": "int i = data.rows() - 1; i >= 0; i--"}
- id: target-minus-prediction
  edit: {"prediction - target": "target - prediction", "gradient[j] +=": "gradient[j] -="}
