- id: uphill
  edit: {"- rate * g[j]": "+ rate * g[j]"}
  says: You move chance towards the entries with the higher gradient.
- id: start-forgotten
  edit: {"Math.log(p[j]) - rate": "-rate"}
  says: Your step is the same from any p, as if it always started from equal chances.
- id: not-chances
  edit: {"x[j] /= sum;": ""}
  says: Your entries are in the right ratios, but do not add up to 1.
- id: overflows
  edit: {"logs[j] - top": "logs[j]"}
  says: Your step is right for small gradients. For large ones, exp overflows, or makes every entry 0.
- id: shifted-by-the-gradient
  edit: {"Math.max(top, logs[j])": "Math.max(top, -rate * g[j])"}
  says: You make the entry with the lowest g safe. If its p is 0, every entry can still come out as 0.
- id: zero-raised
  edit: {"Math.log(p[j])": "Math.log(p[j] + 1e-12)"}
  says: You treat a chance of 0, or a tiny one, as larger than it is. KL makes any x above such a 0 cost infinitely much.
