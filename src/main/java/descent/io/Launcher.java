package descent.io;

import java.io.File;

/** How the user starts the tool, for messages that name the next command. */
public final class Launcher {
  /** PowerShell needs the dot and the backslash, and cmd accepts them. */
  public static final String KATA =
      System.getProperty("descent.command", File.separatorChar == '/' ? "./kata" : ".\\kata.cmd");

  private Launcher() {}

  /** Returns a path as one word for the user's shell. */
  public static String quoted(String path) {
    if (KATA.endsWith(".cmd")) {
      return path.matches("[\\w./\\\\:-]+") ? path : '"' + path + '"';
    }
    return path.matches("[\\w./-]+") ? path : "'" + path.replace("'", "'\\''") + "'";
  }
}
