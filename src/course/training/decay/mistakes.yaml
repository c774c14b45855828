- id: integer-division
  edit: {"firstRate / step": "firstRate * (1 / step)"}
  says: Your inverse rate is zero from step 2 on. Dividing one int by another throws the fraction away.
- id: integer-half
  edit: {"Math.sqrt(step)": "Math.pow(step, 1 / 2)"}
  says: Your inverse root never decays. If you wrote the power as 1/2, Java divides those ints to 0.
- id: t-from-zero
  edit: {"sqrt(step)": "sqrt(step + 1)", "/ step": "/ (step + 1)"}
  says: Your rates are one step ahead, as if the steps counted from 0. They count from 1, so the first rate is η itself.
- id: t-minus-one
  edit: {"sqrt(step)": "sqrt(step - 1)", "/ step": "/ (step - 1)"}
  says: You subtract 1 from the step, and so divide by zero in the first. Use the step as it is given.
- id: compounded
  edit: {"return (step, loss) -> firstRate /": "double[] rate = {firstRate}; return (step, loss) -> rate[0] /="}
  says: You divide the last step's rate, so the decay compounds and the steps die out. Each rate comes from the first one.
- id: grows
  edit: {"firstRate /": "firstRate *"}
  says: Your rates grow with the step. They should be divided by it, or by its root.
- id: root-of-all
  edit: {"firstRate / Math.sqrt(step)": "Math.sqrt(firstRate / step)"}
  says: You take the root of the rate as well as of the step.
- id: exchanged
  edit: {"/ step": "/ Math.pow(step, 0.5)", "Math.sqrt(step)": "step"}
  says: Your two schedules have changed places.
