- id: multiplied
  edit: {"factors.getSolver().solve(": "damped.operate("}
  says: You multiply g by H. Steep directions need shorter steps, so solve for d instead.
- id: diagonal-only
  lacks: true
  edit: {"damped.addToEntry(j, j, damping);": "for (int k = 0; k < gradient.length; k++) damped.setEntry(j, k, j == k ? hessian[j][j] + damping : 0);"}
  says: You divide each gradient by its own second derivative, and ignore the rest of H. That misses a valley that runs aslant.
- id: damping-everywhere
  edit: {"damped.addToEntry(j, j, damping);": "for (int k = 0; k < gradient.length; k++) damped.addToEntry(j, k, damping);"}
  says: You add λ to every entry of H. λI has it on the diagonal only.
- id: no-damping
  edit: {"addToEntry(j, j, damping)": "addToEntry(j, j, 0)"}
  says: λ makes no difference to your direction.
- id: hessian-changed
  edit: {"damped.addToEntry(j, j, damping);": "damped.addToEntry(j, j, damping); hessian[j][j] += damping;"}
  says: You add λ to the caller's H, so it piles up if that array is used again.
- id: hessian-kept
  edit: {"for (int t = 0;": "double[][] first = hessianAt.apply(theta); for (int t = 0;", "direction(hessianAt.apply(theta),": "direction(first,"}
  says: You keep the first step's Hessian. The curvature changes as θ moves.
- id: uphill
  edit: {"theta[j] -= d[j]": "theta[j] += d[j]"}
  says: You add d to θ. Like the gradient, it points uphill.
- id: damps-two-entries
  edit: {"j < gradient.length": "j * j < gradient.length"}
  says: You add λ to only the first entries of the diagonal. λI reaches all of them.
