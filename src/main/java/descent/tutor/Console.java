package descent.tutor;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jline.nativ.CLibrary;
import org.jline.nativ.Kernel32;

/** What the operating systems need done, or asked, about standard output. */
public final class Console {
  private static final boolean WINDOWS = File.separatorChar == '\\';
  private static final int UTF_8_PAGE = 65001;
  private static final int ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4;

  private static boolean obeysEscapes = true;
  private static Boolean pipe;

  private Console() {}

  /** Sets a Windows console to UTF-8 and ANSI escapes, and sets it back when the tool ends. */
  public static void prepare() {
    if (!WINDOWS) {
      return;
    }
    try {
      long screen = Kernel32.GetStdHandle(Kernel32.STD_OUTPUT_HANDLE);
      int[] mode = new int[1];
      int page = Kernel32.GetConsoleOutputCP();
      boolean onScreen = Kernel32.GetConsoleMode(screen, mode) != 0;
      Kernel32.SetConsoleOutputCP(UTF_8_PAGE);
      obeysEscapes =
          onScreen
              && Kernel32.SetConsoleMode(screen, mode[0] | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
      Runnable restore =
          () -> {
            Kernel32.SetConsoleOutputCP(page);
            if (onScreen) {
              Kernel32.SetConsoleMode(screen, mode[0]);
            }
          };
      Runtime.getRuntime().addShutdownHook(new Thread(restore));
    } catch (LinkageError e) {
      // Some school machines forbid native libraries. Plain text still works there.
      obeysEscapes = false;
    }
  }

  static boolean obeysEscapes() {
    return obeysEscapes && !"dumb".equals(System.getenv("TERM"));
  }

  /** Finds out without writing. On Windows it takes the next write to show it. */
  static boolean isPipeBroken() {
    try {
      if (pipe == null) {
        pipe = !WINDOWS && isPipe(Path.of("/dev/stdout"));
      }
      // The writing end of a pipe has an event only once its reader has gone.
      return pipe && CLibrary.pollForInput(1, 0) > 0;
    } catch (IOException | LinkageError e) {
      pipe = false;
      return false;
    }
  }

  private static boolean isPipe(Path file) throws IOException {
    int fileType = (int) Files.getAttribute(file, "unix:mode") >> 12;
    return fileType == 1;
  }
}
