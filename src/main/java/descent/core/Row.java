package descent.core;

/** One observation of a stream: its features and its target. */
public record Row(double[] x, double y) {}
