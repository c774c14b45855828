package descent.grading.similarity;

/** A statement or a comment, and the offsets at which it stands in its file. */
record Passage(Trait trait, int start, int end) {}
