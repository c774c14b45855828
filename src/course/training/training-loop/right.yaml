- id: negated-comparison
  edit: {"Double.isNaN(after) || after > stopping.lossLimit()": "!(after <= stopping.lossLimit())"}
- id: loss-measured-afresh
  edit: {"before = after;": "", "Dataset batch =": "before = loss.on(data).value(theta.clone()); Dataset batch ="}
