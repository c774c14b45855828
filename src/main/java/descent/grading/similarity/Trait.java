package descent.grading.similarity;

/**
 * Something that two answers can have in common.
 *
 * @param form the same whatever the names and the layout
 * @param size a statement's tokens, a comment's words, or a file's added comments
 */
record Trait(Kind kind, String form, int size) {
  enum Kind {
    STATEMENT,
    COMMENT,
    SLIP,
    /** The whole file, with its names and with comments that were added to it. */
    WORDING
  }
}
