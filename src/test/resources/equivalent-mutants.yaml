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
