package descent.diagnosis;

/** A known mistake whose behaviour the student's code shares. */
public record Mistake(String id, String message) {}
