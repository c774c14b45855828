- id: square-of-a-cosine
  edit: {"(1 + Math.cos(Math.PI * progress)) / 2": "Math.pow(Math.cos(Math.PI / 2 * progress), 2)"}
- id: three-cases
  edit: {"double progress = Math.min(1, (double)": "if (t >= total) { return 0; } double progress = ((double)"}
