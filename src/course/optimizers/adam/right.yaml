- id: running-powers-in-a-record
  edit:
    "private int t;": "record Powers(double first, double second) {} private Powers powers = new Powers(1, 1);"
    "t++;": "powers = new Powers(powers.first() * beta1, powers.second() * beta2);"
    "Math.pow(beta1, t)": "powers.first()"
    "Math.pow(beta2, t)": "powers.second()"
- id: folded-with-epsilon-rescaled
  edit: {"learningRate * mHat / (Math.sqrt(vHat) + epsilon)": "learningRate * root * mHat / (Math.sqrt(secondMoment[j]) + epsilon * root)", "t++;": "t++; double root = Math.sqrt(1 - Math.pow(beta2, t));"}
- shared: [backwards-with-debugging]
