package descent.tutor;

/** Colours text, or leaves it plain. */
public record Style(boolean coloured) {
  public static final Style PLAIN = new Style(false);

  /** Returns colour for a terminal, unless NO_COLOR is set or the terminal is a dumb one. */
  public static Style forOutput() {
    boolean refused = !System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    return new Style(onTerminal() && !refused);
  }

  /** Says whether a person is at both ends, at a terminal that can move its cursor. */
  @SuppressWarnings("SystemConsoleNull")
  public static boolean onTerminal() {
    // Java 22 to 24 would give a console even to a pipe.
    System.setProperty("jdk.console", "java.base");
    return System.console() != null && Console.obeysEscapes();
  }

  public String good(String text) {
    return paint("32", text);
  }

  public String bad(String text) {
    return paint("31", text);
  }

  public String strong(String text) {
    return paint("1", text);
  }

  public String faint(String text) {
    return paint("2", text);
  }

  /** Takes the control characters out of a student's text, so that it cannot drive the terminal. */
  public static String harmless(String text) {
    return text.replaceAll("[\\p{Cc}&&[^\n\t]]", "");
  }

  private String paint(String code, String text) {
    return coloured ? "\u001b[" + code + "m" + text + "\u001b[0m" : text;
  }
}
