package descent.grading.similarity;

/** A trait, and the offsets of what is to be marked for it in its file. */
record Passage(Trait trait, int start, int end) {}
