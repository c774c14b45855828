package descent.answers;

import descent.Trees;
import descent.authoring.Answer;
import descent.course.Exercise;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Makes answers that lack what an exercise teaches, with no regard to the catalogue. */
final class NonAnswers {
  private static final Pattern TO_WRITE =
      Pattern.compile(
          "(public (?:static )?([\\w\\[\\]]+) \\w+\\([^()]*\\)\\s*\\{)\\s*throw new Unsupported.*");
  private static final Pattern CONSTRUCTOR = Pattern.compile("public [A-Z]\\w*\\(([^)]*)\\)");

  private NonAnswers() {}

  static List<Answer> of(Exercise exercise) {
    List<Answer> answers = new ArrayList<>();
    answers.add(
        filled(exercise, "throwing", type -> "throw new IllegalArgumentException(\"no\");"));
    answers.add(
        filled(
            exercise, "empty", type -> type.equals("void") ? "" : "return " + nothing(type) + ";"));
    answers.add(filled(exercise, "ones", type -> ones(type, exercise)));
    for (Exercise other : Catalogue.diagnosed()) {
      // An elective builds on a core exercise, so pasted into that it would have all that it
      // teaches.
      boolean lacks =
          !other.equals(exercise)
              && !other.elective()
              && (!exercise.elective() || other.id().matches("sgd|mse|adam"));
      if (lacks
          && !role(other).isEmpty()
          && role(other).equals(role(exercise))
          && isPlain(exercise)) {
        answers.add(pasted(other, exercise));
      }
    }
    return answers;
  }

  private static Answer filled(Exercise exercise, String id, UnaryOperator<String> bodyFor) {
    return new Answer(
        exercise,
        id,
        TO_WRITE
            .matcher(exercise.stub())
            .replaceAll(
                method ->
                    Matcher.quoteReplacement(
                        method.group(1)
                            + (method.group(2).equals("void")
                                    && !method.group(1).contains("theta")
                                    && id.equals("ones")
                                ? ""
                                : bodyFor.apply(method.group(2))))));
  }

  private static String nothing(String type) {
    return type.matches("double|int") ? "0" : "null";
  }

  private static String ones(String type, Exercise exercise) {
    boolean theta =
        exercise.stub().contains("(double[] theta, Dataset data)")
            && exercise.stub().contains("Loss");
    return switch (type) {
      case "void" -> "for (int j = 0; j < theta.length; j++) { theta[j] = 1; }";
      case "double", "int" -> "return 1;";
      case "double[]" ->
          "double[] ones = new double[%s]; java.util.Arrays.fill(ones, 1); return ones;"
              .formatted(theta ? "theta.length" : "2");
      case "int[]" -> "return new int[] {0, 1};";
      case "double[][]" -> "return new double[][] {{1}};";
      case "Schedule" -> "return (step, loss) -> 1;";
      case "Outcome" -> "return new Outcome(Outcome.Reason.CONVERGED, 1);";
      default -> "return null;";
    };
  }

  /** Says whether the stub has only its interface's methods, so that another class can stand in. */
  private static boolean isPlain(Exercise exercise) {
    return TO_WRITE.matcher(exercise.stub()).results().count()
        == StringUtils.countMatches(exercise.stub(), "@Override");
  }

  private static String role(Exercise exercise) {
    return Objects.toString(
        StringUtils.substringBetween(exercise.stub(), " implements ", " {"), "");
  }

  /** Puts one exercise's solution inside another's class, with the settings that they share. */
  private static Answer pasted(Exercise from, Exercise into) {
    List<String> given = parameters(into);
    String arguments =
        parameters(from).stream()
            .map(name -> argument(name, given))
            .collect(Collectors.joining(", "));
    String solution = Trees.solution(from.id());
    String body =
        solution
            .substring(solution.indexOf("public final class"))
            .replace("public final class " + from.className(), "class Pasted")
            .replace("public " + from.className() + "(", "Pasted(");
    String imports =
        solution
            .lines()
            .filter(line -> line.startsWith("import "))
            .collect(Collectors.joining("\n"));
    Matcher declared = CONSTRUCTOR.matcher(into.stub());
    return new Answer(
        into,
        "pasted-" + from.id(),
        "package %s; %s public final class %s extends Pasted { public %3$s(%s) { super(%s); } } %s"
            .formatted(
                into.packageName(),
                imports,
                into.className(),
                declared.find() ? declared.group(1) : "",
                arguments,
                body.replace(from.className() + "::", "Pasted::")));
  }

  private static List<String> parameters(Exercise exercise) {
    Matcher declared = CONSTRUCTOR.matcher(exercise.stub());
    return declared.find()
        ? List.of(declared.group(1).replaceAll("\\w+ (\\w+)", "$1").split(", "))
        : List.of();
  }

  private static String argument(String name, List<String> given) {
    List<String> decays = List.of("gamma", "mu", "beta2", "beta1");
    if (given.contains(name)) {
      return name;
    } else if (decays.contains(name)) {
      return decays.stream().filter(given::contains).findFirst().orElse("0.9");
    }
    return Map.of("dimension", "100", "epsilon", "1e-8", "batchSize", "1").get(name);
  }
}
