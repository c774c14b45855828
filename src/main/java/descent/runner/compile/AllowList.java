package descent.runner.compile;

import java.util.Map;
import java.util.regex.Pattern;

/**
 * What an exercise may call. Everything is refused that is not named here, and what is named has no
 * way to files, the network, processes, reflection, threads of its own or the checks.
 */
final class AllowList {
  private static final Pattern CLASSES =
      Pattern.compile(
          String.join(
              "|",
              "descent\\.core\\.[\\w$]+",
              "org\\.apache\\.commons\\.math3\\..+",
              "java\\.(math|text|util|util\\.(function|stream|random|regex|concurrent\\.atomic))\\.[\\w$]+",
              "java\\.util\\.concurrent\\.(ThreadLocalRandom|ConcurrentHashMap)",
              "java\\.lang\\.(Object|Math|StrictMath|String|StringBuilder|StringBuffer|CharSequence)",
              "java\\.lang\\.(Number|Boolean|Byte|Character|Short|Integer|Long|Float|Double|Void)",
              "java\\.lang\\.(Enum|Record|Iterable|Comparable|Cloneable|Runnable|AutoCloseable)",
              "java\\.lang\\.(Throwable|\\w*Exception|\\w*Error|System|Class)",
              "java\\.io\\.(PrintStream|Serializable)"));

  /** The few in those packages that open files, load classes or start threads. */
  private static final Pattern EXCEPT_CLASSES =
      Pattern.compile(
          ".*\\.(Formatter|Scanner|ServiceLoader|Timer|TimerTask|\\w*ResourceBundle|Properties"
              + "|\\w*TimeZone|\\w+FieldUpdater|RandomGeneratorFactory|ValueServer"
              + "|EmpiricalDistribution)(\\$.*)?");

  private static final Map<String, Pattern> ONLY_MEMBERS =
      Map.of(
          "java.lang.System",
          Pattern.compile("out|err|arraycopy|nanoTime|currentTimeMillis|lineSeparator|exit"),
          "java.lang.Class",
          Pattern.compile("desiredAssertionStatus|getName|getSimpleName"),
          "java.io.PrintStream",
          Pattern.compile("print|println|printf|format|append|write|flush"));

  private static final Pattern EXCEPT_MEMBERS =
      Pattern.compile(
          "java\\.lang\\.(Object\\.wait|Integer\\.getInteger|Long\\.getLong|Boolean\\.getBoolean)"
              + "|java\\.util\\.Locale\\.setDefault|org\\..*MatrixUtils\\.(de)?serialize.*");

  private AllowList() {}

  static boolean allows(String className) {
    return CLASSES.matcher(className).matches() && !EXCEPT_CLASSES.matcher(className).matches();
  }

  static boolean allows(String className, String member) {
    Pattern only = ONLY_MEMBERS.get(className);
    return allows(className)
        && (only == null || only.matcher(member).matches())
        && !EXCEPT_MEMBERS.matcher(className + "." + member).matches();
  }
}
