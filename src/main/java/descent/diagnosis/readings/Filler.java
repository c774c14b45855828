package descent.diagnosis.readings;

import descent.course.Exercise;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Fills a stub with what takes no thought: zeros, ones, an argument handed back, or a throw. */
final class Filler {
  private static final int VARIANTS = 5;
  private static final Pattern TO_WRITE =
      Pattern.compile("([\\w\\[\\]]+) \\w+\\(([^()]*)\\)\\s*\\{\\s*(throw new Unsupported[^;]*;)");

  private Filler() {}

  static List<String> of(Exercise exercise) {
    return IntStream.rangeClosed(0, VARIANTS)
        .mapToObj(k -> TO_WRITE.matcher(exercise.stub()).replaceAll(method -> filled(method, k)))
        .distinct()
        .toList();
  }

  private static String filled(MatchResult method, int variant) {
    String type = method.group(1);
    List<String> given = namesOf(type, method.group(2));
    List<String> results = new ArrayList<>();
    if (type.matches("double|int")) {
      results.addAll(List.of("0", "1"));
    } else if (type.equals("double[]")) {
      given.forEach(name -> results.add("new double[" + name + ".length]"));
    }
    results.addAll(given);
    String result = results.isEmpty() ? "null" : results.get(variant % results.size());
    String body = type.equals("void") ? "" : "return " + result + ";";
    String chosen = variant == VARIANTS ? "throw new IllegalArgumentException();" : body;
    return Matcher.quoteReplacement(method.group().replace(method.group(3), chosen));
  }

  private static List<String> namesOf(String type, String parameters) {
    return Pattern.compile("(?<![\\w<])" + Pattern.quote(type) + " (\\w+)")
        .matcher(parameters)
        .results()
        .map(found -> found.group(1))
        .toList();
  }
}
