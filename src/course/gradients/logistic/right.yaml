- id: by-the-margin
  edit: {"sum += softPlus - data.y()[i] * z;": "double m = (1 - 2 * data.y()[i]) * z; sum += m > 0 ? m + Math.log(1 + Math.exp(-m)) : Math.log(1 + Math.exp(m));"}
- id: by-tanh
  edit: {"1 / (1 + Math.exp(-dot(row, theta)))": "0.5 + 0.5 * Math.tanh(dot(row, theta) / 2)"}
- id: cut-off-within-rounding
  edit: {"Math.max(z, 0) + Math.log1p(Math.exp(-Math.abs(z)))": "z > 30 ? z : z < -30 ? 0 : Math.log1p(Math.exp(z))"}
