- id: sample-variance
  edit: {"2) / gradients.length": "2) / (gradients.length - 1)"}
  says: Your error is too large, as if the rows were a sample. They are all the rows that there are.
- id: about-zero
  edit: {"Math.pow(MathArrays.distance(row, mean), 2)": "dot(row, row)"}
  says: You measure the rows' gradients from 0. A row's error is its distance from G.
- id: lengths-for-squares
  edit: {"return spread / dot(mean, mean);": "return Math.sqrt(spread / dot(mean, mean));"}
  says: Your scale compares lengths. It is the error's square that shrinks in step with B.
- id: noise-ignored
  edit: {"(l * (1 + noiseScale / batch))": "l"}
  says: Your rate is the best one for an exact gradient. A noisy one is longer on average, and overshoots.
- id: linear-scaling
  edit: {"(1 + noiseScale / batch)": "(noiseScale / batch)"}
  says: Your rate grows with the batch without limit. That suits small batches, but even an exact gradient has a best rate.
- id: one-row-a-step
  edit: {"int batch = rows / steps;": "int batch = 1;"}
  says: Your plan spends the fewest rows. The lesson asks for the fewest steps that the rows allow.
- id: over-budget
  edit: {"rows / steps;": "rows / steps + 1;"}
  says: Your batch is rounded up, so the plan takes more rows than there are.
