# The mutants that no check can kill, as "file | mutator | line": the reason.
? "Annealing.java | ConditionalsBoundaryMutator | if (rise <= 0 || random.nextDouble() < Math.exp(-rise / temperature)) {"
: The draw equals the chance about once in 2^53 times, so < and <= accept equally often.
? "Annealing.java | ConditionalsBoundaryMutator | if (loss.applyAsDouble(theta) < loss.applyAsDouble(best)) {"
: Of two points with the same loss, either is the best.
? "NormalEquation.java | ConditionalsBoundaryMutator | if (leftOver <= NEGLIGIBLE * x.getColumnVector(j).getNorm()) {"
: The sides are equal only for a column of zeros, which Commons Math then refuses as singular.
? "Grid.java | RemoveConditionalMutator_EQUAL_ELSE | if (batchSize == rows) {"
: A mini-batch of all the rows is the full batch, in another order.
? "Grid.java | RemoveConditionalMutator_EQUAL_ELSE | return batchSize == 1 ? new Stochastic(rows) : new MiniBatch(rows, batchSize);"
: A mini-batch of one row has the same distribution as one random row.
? "Radam.java | ConditionalsBoundaryMutator | double a = rho > 5 ? Math.sqrt(q * correction) / (Math.sqrt(secondMoment[j]) + epsilon) : 1;"
: Whether ρ is ever exactly 5 is decided by rounding, so right answers may differ there.
? "Huber.java | ConditionalsBoundaryMutator | sum += Math.abs(r) <= delta ? r * r / 2 : delta * (Math.abs(r) - delta / 2);"
: The two pieces meet at |r| = δ.
? "WarmupCosine.java | ConditionalsBoundaryMutator | if (t <= warmup) {"
: At t = W, both formulas give 1.

# In Part three a lesson states only a goal, so a mutant that meets it is a right answer.
? "BatchSize.java | ConditionalsBoundaryMutator | if (Math.pow(noise / (noise + batch), steps) <= target) {"
: A plan that lands exactly on the target gets one more step, which the lesson allows.
? "Challenge.java | MathMutator | inverse = MatrixUtils.createRealIdentityMatrix(theta.length).scalarMultiply(1 / g.getNorm());"
: This is another sound variant of BFGS, and it reaches the targets too.
? "Challenge.java | ConditionalsBoundaryMutator | while (next > loss + 1e-4 * g.dotProduct(s)) {"
: This is another sound variant of BFGS, and it reaches the targets too.
? "Challenge.java | MathMutator | while (next > loss + 1e-4 * g.dotProduct(s)) {"
: This is another sound variant of BFGS, and it reaches the targets too.
? "Challenge.java | ConditionalsBoundaryMutator | if (sy > 1e-8 * s.getNorm() * g.getNorm()) {"
: This is another sound variant of BFGS, and it reaches the targets too.
? "Challenge.java | MathMutator | if (sy > 1e-8 * s.getNorm() * g.getNorm()) {"
: This is another sound variant of BFGS, and it reaches the targets too.
? "Challenge.java | RemoveConditionalMutator_ORDER_IF | if (sy > 1e-8 * s.getNorm() * g.getNorm()) {"
: This is another sound variant of BFGS, and it reaches the targets too.
? "Challenge.java | MathMutator | RealMatrix guess = learned ? inverse : one.scalarMultiply(sy / y.dotProduct(y));"
: This is another sound variant of BFGS, and it reaches the targets too.
? "Challenge.java | RemoveConditionalMutator_EQUAL_ELSE | RealMatrix guess = learned ? inverse : one.scalarMultiply(sy / y.dotProduct(y));"
: This is another sound variant of BFGS, and it reaches the targets too.
? "Challenge.java | RemoveConditionalMutator_EQUAL_IF | RealMatrix guess = learned ? inverse : one.scalarMultiply(sy / y.dotProduct(y));"
: This is another sound variant of BFGS, and it reaches the targets too.
? "Triage.java | ConditionalsBoundaryMutator | if (loss[last] > loss[0]) {"
: The threshold is the solution's own choice, and this one names the runs as well.
? "Triage.java | ConditionalsBoundaryMutator | if (delivered(loss, promised, t) < 0 || delivered(loss, promised, t) > 1.001) {"
: The threshold is the solution's own choice, and this one names the runs as well.
? "Triage.java | ConditionalsBoundaryMutator | return promised[last] > 1e-6 * promised[0] ? Ailment.NOISE : Ailment.WRONG_GRADIENT;"
: The threshold is the solution's own choice, and this one names the runs as well.
? "Triage.java | MathMutator | return promised[last] > 1e-6 * promised[0] ? Ailment.NOISE : Ailment.WRONG_GRADIENT;"
: The threshold is the solution's own choice, and this one names the runs as well.
? "Triage.java | ConditionalsBoundaryMutator | if (heldOut[last] > 1.2 * StatUtils.min(heldOut)) {"
: The threshold is the solution's own choice, and this one names the runs as well.
? "Triage.java | ConditionalsBoundaryMutator | return delivered(loss, promised, 0) > 0.99 ? Ailment.RATE_TOO_LOW : Ailment.CONDITIONING;"
: The threshold is the solution's own choice, and this one names the runs as well.
? "FrankWolfe.java | ConditionalsBoundaryMutator | if (Math.abs(g[j]) > Math.abs(g[steepest])) {"
: Of two entries that are equally steep, either corner is lowest.
? "FrankWolfe.java | ConditionalsBoundaryMutator | for (int k = 0; gap(theta, g, radius) > tolerance; k++) {"
: At a gap of exactly the tolerance, going on is right too.
? "Projection.java | ConditionalsBoundaryMutator | double share = distance > radius ? radius / distance : 1;"
: On the ball's surface, both shares are 1.
? "DeepNetwork.java | ConditionalsBoundaryMutator | for (int t = 0; t < steps; t++) {"
: The steps and the rate are the student's to choose, and these train the network too.
? "DeepNetwork.java | MathMutator | double rate = 0.4 * (steps - t) / steps;"
: The steps and the rate are the student's to choose, and these train the network too.
? "Rates.java | ConditionalsBoundaryMutator | while ((1 + (1 + root) * steps) * Math.pow(root, steps) > Math.sqrt(target)) {"
: A bound that lands exactly on the target gets one more step, which the lesson allows.
? "Wolfe.java | ConditionalsBoundaryMutator | boolean fellEnough = value.applyAsDouble(rate) <= start + c1 * rate * downhill;"
: A rate exactly on a boundary is passed over, and the next one meets both conditions.
? "Wolfe.java | ConditionalsBoundaryMutator | if (fellEnough && Math.abs(steepness) <= c2 * Math.abs(downhill)) {"
: A rate exactly on a boundary is passed over, and the next one meets both conditions.
? "Wolfe.java | ConditionalsBoundaryMutator | } else if (fellEnough && steepness < 0) {"
: A rate exactly on a boundary is passed over, and the next one meets both conditions.
