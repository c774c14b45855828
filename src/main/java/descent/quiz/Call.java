package descent.quiz;

import descent.core.Dataset;
import descent.core.Objective;
import descent.core.Optimizer;
import descent.course.Exercise;
import descent.course.OptimizerFacts;
import descent.rules.Digits;
import descent.rules.Rule;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/**
 * A use of an exercise's class, on numbers small enough to follow by hand.
 *
 * @param words say what is called, and with what
 * @param outcome names the one number that comes of it
 * @param run makes the call on a version of the class, and returns that number
 */
record Call(String words, String outcome, ToDoubleFunction<Class<?>> run) {
  private static final Set<Class<?>> DRAWN =
      Set.of(double.class, int.class, double[].class, Dataset.class, Objective.class);
  private static final int LENGTH = 2;

  /** It is made anew for each call, as the code may change it. */
  private record Argument(String words, Supplier<Object> value) {}

  /** Is absent if the class has no method that takes and gives only numbers. */
  static Optional<Call> draw(Exercise exercise, Class<?> type, Random random) {
    if (exercise.optimizer() != null) {
      return Optional.of(ofSteps(exercise, random));
    }
    Optional<Constructor<?>> maker =
        Arrays.stream(type.getConstructors()).filter(Call::takesNumbers).findFirst();
    List<Method> methods =
        Arrays.stream(type.getDeclaredMethods())
            .filter(
                method ->
                    Modifier.isPublic(method.getModifiers())
                        && takesNumbers(method)
                        && givesNumbers(method))
            .filter(method -> maker.isPresent() || Modifier.isStatic(method.getModifiers()))
            .sorted(Comparator.comparing(Method::toString))
            .toList();
    return methods.isEmpty()
        ? Optional.empty()
        : Optional.of(
            ofMethod(methods.get(random.nextInt(methods.size())), maker.orElse(null), random));
  }

  /** Says whether a number is 0, or can be read off the question with no working. */
  boolean givesAway(double number) {
    return number == 0 || List.of(words.split("\\.?[\\s,\\[\\]]+")).contains(Digits.of(number));
  }

  private static boolean takesNumbers(Executable code) {
    return DRAWN.containsAll(List.of(code.getParameterTypes()));
  }

  private static boolean givesNumbers(Method method) {
    Class<?> returned = method.getReturnType();
    return method.getParameterCount() > 0
        && (returned == double.class
            || returned == double[].class
            || (returned == void.class && method.getParameterTypes()[0] == double[].class));
  }

  private static Call ofSteps(Exercise exercise, Random random) {
    Rule rule = exercise.optimizer().rule();
    SmallCase numbers = SmallCase.draw(rule, 2, random);
    String settings =
        numbers.settings().entrySet().stream()
            .map(each -> ", " + each.getKey() + " = " + Digits.of(each.getValue()))
            .collect(Collectors.joining());
    return new Call(
        "One is made with dimension = 1%s. step is called twice, with the rate %s, on a theta that starts as [%s]. The objective's gradient is [%s] in the first call, and [%s] in the second."
            .formatted(
                settings,
                Digits.of(numbers.rate()),
                Digits.of(numbers.theta()),
                Digits.of(numbers.gradients()[0]),
                Digits.of(numbers.gradients()[1])),
        "theta[0] at the end",
        type -> {
          Optimizer optimizer = OptimizerFacts.construct(type, 1, numbers.valuesFor(rule));
          double[] theta = {numbers.theta()};
          for (double slope : numbers.gradients()) {
            optimizer.step(
                theta, objective(at -> slope * at[0], at -> new double[] {slope}), numbers.rate());
          }
          return theta[0];
        });
  }

  private static Call ofMethod(Method method, Constructor<?> maker, Random random) {
    boolean alone = Modifier.isStatic(method.getModifiers());
    List<Argument> made = alone ? List.of() : argumentsOf(maker, random);
    List<Argument> passed = argumentsOf(method, random);
    int entry = random.nextInt(LENGTH);
    Class<?> returned = method.getReturnType();
    String outcome =
        returned == double.class
            ? "the result"
            : returned == void.class
                ? method.getParameters()[0].getName() + "[" + entry + "] at the end"
                : "result[" + entry + "]";
    return new Call(
        Paragraph.join(
            (made.isEmpty() ? "" : "One is made with " + wordsOf(made, ", ") + ". ")
                + method.getName()
                + " is called with:",
            Paragraph.fixed(wordsOf(passed, "\n"))),
        outcome,
        type -> {
          try {
            Object[] values = valuesOf(passed);
            Object owner =
                alone
                    ? null
                    : type.getConstructor(maker.getParameterTypes()).newInstance(valuesOf(made));
            Object result =
                type.getMethod(method.getName(), method.getParameterTypes()).invoke(owner, values);
            return result instanceof Double number
                ? number
                : ((double[]) (returned == void.class ? values[0] : result))[entry];
          } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
          }
        });
  }

  private static List<Argument> argumentsOf(Executable code, Random random) {
    return Arrays.stream(code.getParameters()).map(parameter -> draw(parameter, random)).toList();
  }

  private static Argument draw(Parameter parameter, Random random) {
    String is = parameter.getName() + " = ";
    if (parameter.getType() == double.class) {
      double number = SmallCase.anyOf(random, 0.25, 0.5, 1, 2, 4);
      return new Argument(is + Digits.of(number), () -> number);
    } else if (parameter.getType() == int.class) {
      int count = 1 + random.nextInt(3);
      return new Argument(is + count, () -> count);
    } else if (parameter.getType() == double[].class) {
      double[] vector = vector(random, 1, 2, 3);
      return new Argument(is + written(vector), vector::clone);
    } else if (parameter.getType() == Dataset.class) {
      double[][] x = {vector(random, 1, 2, -1), vector(random, 1, 3, -2)};
      // These suit a loss on labels as well as one on numbers.
      double[] y = random.nextBoolean() ? new double[] {0, 1} : new double[] {1, 0};
      return new Argument(
          is
              + "the rows %s and %s, with the targets %s"
                  .formatted(written(x[0]), written(x[1]), written(y)),
          () -> Dataset.of(x, y));
    }
    return new Argument(
        is + "θ₀² + 2θ₁², whose gradient is [2θ₀, 4θ₁]",
        () ->
            objective(
                at -> at[0] * at[0] + 2 * at[1] * at[1],
                at -> new double[] {2 * at[0], 4 * at[1]}));
  }

  private static Objective objective(
      ToDoubleFunction<double[]> value, UnaryOperator<double[]> gradient) {
    return new Objective() {
      @Override
      public double value(double[] theta) {
        return value.applyAsDouble(theta);
      }

      @Override
      public double[] gradient(double[] theta) {
        return gradient.apply(theta);
      }
    };
  }

  private static double[] vector(Random random, double... entries) {
    return DoubleStream.generate(() -> SmallCase.anyOf(random, entries)).limit(LENGTH).toArray();
  }

  private static String written(double[] vector) {
    return Arrays.stream(vector).mapToObj(Digits::of).collect(Collectors.joining(", ", "[", "]"));
  }

  private static String wordsOf(List<Argument> arguments, String between) {
    return arguments.stream().map(Argument::words).collect(Collectors.joining(between));
  }

  private static Object[] valuesOf(List<Argument> arguments) {
    return arguments.stream().map(argument -> argument.value.get()).toArray();
  }
}
