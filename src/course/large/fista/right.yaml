- id: clamp-for-threshold
  edit: {"Math.signum(z) * Math.max(Math.abs(z) - threshold, 0)": "z - Math.max(-threshold, Math.min(threshold, z))"}
- id: other-root
  edit: {"(1 + Math.sqrt(1 + 4 * t * t)) / 2": "0.5 + Math.hypot(0.5, t)"}
