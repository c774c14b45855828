- id: clamped-and-averaged
  edit: {"Math.signum(z) * Math.max(Math.abs(z) - penalty * rho, 0)": "z - Math.max(-penalty * rho, Math.min(z, penalty * rho))", "return dot(r, r);": "return dot(r, r) / r.length;"}
- shared: [residuals-recomputed]
