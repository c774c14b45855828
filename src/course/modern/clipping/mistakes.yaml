- id: each-entry
  edit: {"g[j] *= factor": "g[j] = Math.max(-limit, Math.min(limit, g[j]))"}
  says: You limit each entry alone, which turns the gradient. One factor scales them all.
- id: always-scaled
  edit: {"Math.max(length, limit)": "length"}
  says: You scale short gradients up to the limit too, so θ can never settle. Only long ones change.
- id: squared-length
  edit: {"Math.sqrt(dot(g, g))": "dot(g, g)"}
  says: You use the squared length. ‖g‖ is its root.
- id: length-one
  edit: {"limit / Math.max(length, limit)": "length > limit ? 1 / length : 1"}
  says: Your long gradients come out with length 1, whatever the limit is.
- id: length-inside-the-loop
  edit: {"g[j] *= factor": "g[j] *= limit / Math.max(Math.sqrt(dot(g, g)), limit)"}
  says: You measure the length again after some entries have been scaled. Measure it once.
- id: pytorch-form
  edit: {"limit / Math.max(length, limit)": "Math.min(1, limit / (length + 1e-6))"}
  says: This is PyTorch's form, which adds 1e-6 to the length. The lesson's, like optax's, needs no such guard.
- id: value-clipped
  edit: {"return inner.value(theta)": "return Math.min(limit, inner.value(theta))"}
  says: You limit the value too. Only the gradient is clipped.
- id: value-without-its-sign
  edit: {"inner.value(theta)": "Math.abs(inner.value(theta))"}
  says: You turn a negative value round. The value is left as it is.
