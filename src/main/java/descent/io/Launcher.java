package descent.io;

import java.io.File;

/** How the user starts the tool, for messages that name the next command. */
public final class Launcher {
  /** PowerShell needs the dot and the backslash, and cmd accepts them. */
  private static final String NAME =
      System.getProperty("descent.command", File.separatorChar == '/' ? "./kata" : ".\\kata.cmd");

  private static String flags = "";

  private Launcher() {}

  /** Returns the launcher, with any flags that every command of this user's needs. */
  public static String kata() {
    return NAME + flags;
  }

  public static void alwaysPass(String flag, String value) {
    flags += " " + flag + " " + quoted(value);
  }

  public static void forgetFlags() {
    flags = "";
  }

  /** Returns a path as one word for the user's shell. */
  public static String quoted(String path) {
    if (NAME.endsWith(".cmd")) {
      return path.matches("[\\w./\\\\:-]+") ? path : '"' + path + '"';
    }
    return path.matches("[\\w./-]+") ? path : "'" + path.replace("'", "'\\''") + "'";
  }
}
