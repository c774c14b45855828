- id: buffer-flipped
  edit: {"+ g[j]": "- g[j]", "theta[j] -=": "theta[j] +="}
- shared: [backwards-with-debugging]
