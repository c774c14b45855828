- id: as-in-the-lesson
  edit: {"RealMatrix gram = x.transpose().multiply(x); RealMatrix ax = x.multiply(gram);": "RealMatrix a = x.multiply(x.transpose()); RealMatrix ax = a.multiply(x);", "ax.multiply(gram)": "a.multiply(ax)"}
- id: increments
  edit: {"buffer[k] = mu * buffer[k] + (1 - mu) * g[k];": "buffer[k] += (1 - mu) * (g[k] - buffer[k]);", "Math.sqrt(Math.max(1, (double) rows / columns))": "(rows > columns ? Math.sqrt(rows) / Math.sqrt(columns) : 1)"}
