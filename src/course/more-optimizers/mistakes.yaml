# Mistakes that an exercise may take with `shared`. docs/authoring.md explains the format.
- id: t-from-two
  edit: {"private int t;": "private int t = 1;"}
  says: Your first step has t = 2, so everything that depends on t runs one step ahead.
- id: epsilon-inside-root
  edit: {"Math.sqrt($) + epsilon": "Math.sqrt($ + epsilon)"}
  says: Your ε is inside the root. It is added after it.
- id: betas-exchanged
  edit: {"double learningRate) {": "double learningRate) { double beta1 = this.beta2, beta2 = this.beta1;"}
  says: β₁ and β₂ have changed places.
