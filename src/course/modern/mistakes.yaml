# Mistakes that an exercise may take with `shared`. docs/authoring.md explains the format.
- id: t-per-parameter
  edit: {"t++;": "", "j++) {": "j++) { t++;"}
  says: Your t goes up once for every parameter. It counts steps, so all the parameters share one value in a call.
- id: t-from-two
  edit: {"private int t;": "private int t = 1;"}
  says: Your first step has t = 2, so everything that depends on t runs one step ahead.
- id: no-m-correction
  edit: {" / (1 - Math.pow(beta1, t))": ""}
  says: Your m is not corrected, so the first steps come out too short.
- id: m-corrected-in-place
  edit: {"theta[j] -=": "firstMoment[j] = mHat; theta[j] -="}
  says: You store m̂, so the next step corrects it again. It is for this step only.
- id: not-squared
  edit: {"g[j] * g[j]": "Math.abs(g[j])"}
  says: Your v averages the gradient's size. The root undoes a square, so the square is what goes in.
- id: epsilon-inside-root
  edit: {"Math.sqrt($) + epsilon": "Math.sqrt($ + epsilon)"}
  says: Your ε is inside the root. It is added after it.
- id: betas-exchanged
  edit: {"double learningRate) {": "double learningRate) { double beta1 = this.beta2, beta2 = this.beta1;"}
  says: β₁ and β₂ have changed places.
