package descent.tutor;

import picocli.CommandLine.Help.Ansi;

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
    return paint(Ansi.Style.fg_green, text);
  }

  public String bad(String text) {
    return paint(Ansi.Style.fg_red, text);
  }

  public String other(String text) {
    return paint(Ansi.Style.fg_magenta, text);
  }

  public String strong(String text) {
    return paint(Ansi.Style.bold, text);
  }

  public String faint(String text) {
    return paint(Ansi.Style.faint, text);
  }

  private String paint(Ansi.Style style, String text) {
    return coloured ? style.on() + text + Ansi.Style.reset.on() : text;
  }
}
