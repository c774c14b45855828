package descent.lab;

import descent.core.Dataset;

/** Rows to learn from, rows to be judged on, and the θ from which every run starts. */
public record Problem(Dataset training, Dataset validation, double[] start) {}
