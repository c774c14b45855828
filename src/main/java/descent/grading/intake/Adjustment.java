package descent.grading.intake;

/**
 * Points that an instructor adds by hand, or takes away.
 *
 * @param exercise its id, or null for the total
 */
public record Adjustment(String exercise, double points, String reason) {}
