- id: nan-is-best
  edit: {"loss < lowest": "!(loss >= lowest)"}
  says: A run that ends in NaN can become your best, because every comparison with NaN is false.
- id: last-of-equals
  edit: {"loss < lowest": "loss <= lowest"}
  says: Of rates with the same loss, you take the last.
- id: loss-before-the-step
  edit: {"optimizer.step(theta, objective, rate); losses[t] = objective.value(theta);": "losses[t] = objective.value(theta); optimizer.step(theta, objective, rate);"}
  says: You record each loss before its step, so the last step never counts.
- id: no-search
  edit: {"searching(new Lbfgs(10))": "new Lbfgs(10)"}
  says: Your L-BFGS has no line search, so its first step goes as far as the rate says.
- id: pairs-forgotten
  edit: {"proposer.step(": "new Lbfgs(10).step("}
  says: You make a new Lbfgs in every step, so it never has a pair, and is plain descent with a search.
- id: muon-on-one-row
  edit: {"new Muon(rows, columns,": "new Muon(1, rows * columns,"}
  says: Your Muon takes θ for a single row. It needs the matrix's real shape.
