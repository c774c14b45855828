package descent.diagnosis;

/** A known mistake whose behaviour the student's code shares. */
public record Diagnosis(String id, String message) {}
