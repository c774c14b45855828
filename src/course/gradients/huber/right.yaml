- id: two-cases
  edit: {"Math.max(-delta, Math.min(delta, r[i]))": "(Math.abs(r[i]) < delta ? r[i] : Math.copySign(delta, r[i]))"}
- id: no-cases
  edit: {"sum += Math.abs(r) <= delta ? r * r / 2 : delta * (Math.abs(r) - delta / 2);": "double near = Math.min(Math.abs(r), delta); sum += near * (Math.abs(r) - near / 2);"}
