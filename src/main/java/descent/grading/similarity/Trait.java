package descent.grading.similarity;

/**
 * Something that two answers can have in common.
 *
 * @param form the same whatever the names and the layout
 * @param size a statement's tokens, or a comment's words
 */
record Trait(Kind kind, String form, int size) {
  enum Kind {
    STATEMENT,
    COMMENT,
    SLIP
  }
}
