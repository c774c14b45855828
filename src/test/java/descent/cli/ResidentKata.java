package descent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.sun.jna.Function;
import com.sun.jna.Platform;
import descent.runner.Stacks;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.FileSystems;
import java.util.Arrays;
import org.apache.commons.lang3.reflect.FieldUtils;

/**
 * The tool's end of a {@code Resident}. Each line of its input is a JSON array of a folder and a
 * command. After each command, it writes {@link #END} and the exit status to both of its outputs.
 */
public final class ResidentKata {
  public static final char END = 0;

  private ResidentKata() {}

  public static void main(String[] args) throws IOException, IllegalAccessException {
    BufferedReader commands = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    System.setIn(InputStream.nullInputStream());
    for (String line = commands.readLine(); line != null; line = commands.readLine()) {
      String[] words = new Gson().fromJson(line, String[].class);
      moveTo(words[0]);
      int status = Kata.run(false, Arrays.copyOfRange(words, 1, words.length));
      // Code that ran away is stopped only by the end of the process.
      if (!Stacks.place().isEmpty()) {
        System.exit(status);
      }
      Kata.OUT.println(END + "" + status);
      Kata.ERR.println(END + "" + status);
    }
    System.exit(0);
  }

  /** Java cannot change its working folder, and keeps its own note of the one it began in. */
  private static void moveTo(String folder) throws IllegalAccessException {
    Function.getFunction(Platform.C_LIBRARY_NAME, "chdir").invokeInt(new Object[] {folder});
    FieldUtils.writeField(
        FileSystems.getDefault(), "defaultDirectory", folder.getBytes(UTF_8), true);
  }
}
