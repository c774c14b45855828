- id: threshold-by-cases
  edit: {"Math.signum(z) * Math.max(Math.abs(z) - threshold, 0)": "z > threshold ? z - threshold : z < -threshold ? z + threshold : 0"}
- shared: [residuals-recomputed]
