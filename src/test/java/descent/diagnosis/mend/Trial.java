package descent.diagnosis.mend;

import descent.core.Batching;
import descent.core.Dataset;
import descent.core.Optimizer;
import descent.core.Outcome;
import descent.core.Schedule;
import descent.judging.Fuel;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Some calls of an exercise's public methods, which the seed makes the same for every answer. */
record Trial(String exercise, Class<?> solution, long seed) {
  /** What one call returned or left in an argument. Code that threw has no numbers. */
  record Reading(int call, String what, double... numbers) {
    @Override
    public String toString() {
      return "call %d, %s %s"
          .formatted(call, what, Arrays.toString(Arrays.stream(numbers).limit(6).toArray()));
    }
  }

  /** Runs an answer, for this many calls and steps at most. */
  List<Reading> run(Class<?> answer, int mostCalls, long steps) {
    Awkward draw = new Awkward(seed);
    int calls = calls(draw);
    Arguments arguments =
        new Arguments(draw, exercise, calls > 20 || exercise.matches("muon|adafactor|shampoo"));
    List<Method> methods =
        Arrays.stream(solution.getDeclaredMethods())
            .filter(method -> Modifier.isPublic(method.getModifiers()))
            .sorted(Comparator.comparing(Method::getName))
            .toList();
    List<Reading> readings = new ArrayList<>();
    Fuel.fill(steps);
    int call = 0;
    try {
      Object instance = null;
      for (Constructor<?> named : solution.getConstructors()) {
        Constructor<?> own = answer.getConstructor(named.getParameterTypes());
        instance = own.newInstance(arguments.of(named, own));
      }
      List<Method> own = methods.stream().map(method -> sameIn(answer, method)).toList();
      while (++call <= Math.min(calls, mostCalls)) {
        int k = draw.below(methods.size());
        Object[] given = arguments.of(methods.get(k), own.get(k));
        Object result = own.get(k).invoke(instance, given);
        arguments.keep(result);
        read(call, own.get(k).getName(), result, readings);
        for (Object argument : given) {
          if (argument instanceof Dataset || argument.getClass().isArray()) {
            read(call, "an argument of " + own.get(k).getName(), argument, readings);
          }
        }
      }
    } catch (InvocationTargetException e) {
      readings.add(new Reading(call, e.getCause().getClass().getSimpleName()));
    } catch (Fuel.Spent | LinkageError | ReflectiveOperationException e) {
      readings.add(new Reading(call, e.getClass().getSimpleName()));
    }
    return readings;
  }

  private int calls(Awkward draw) {
    if (Stream.of(Optimizer.class, Schedule.class, Batching.class)
        .anyMatch(stepped -> stepped.isAssignableFrom(solution))) {
      return draw.oneIn(150) ? 1100 : draw.among(2, 3, 8, 8, 12, 30);
    }
    return solution.getClasses().length > 0 ? 30 : solution.getConstructors().length + 1;
  }

  private static Method sameIn(Class<?> answer, Method method) {
    return Arrays.stream(answer.getMethods())
        .filter(own -> own.getName().equals(method.getName()))
        .filter(own -> own.getParameterCount() == method.getParameterCount())
        .findFirst()
        .orElseThrow();
  }

  private static void read(int call, String what, Object value, List<Reading> readings) {
    if (value instanceof Number number) {
      readings.add(new Reading(call, what, number.doubleValue()));
    } else if (value instanceof double[] vector) {
      readings.add(new Reading(call, what, vector.clone()));
    } else if (value instanceof int[] indices) {
      read(call, what, Arrays.stream(indices).asDoubleStream().toArray(), readings);
    } else if (value instanceof double[][] rows) {
      read(call, what, Arrays.stream(rows).flatMapToDouble(Arrays::stream).toArray(), readings);
    } else if (value instanceof Dataset data) {
      IntStream.range(0, data.columns()).forEach(j -> read(call, what, data.column(j), readings));
      read(call, what, data.y(), readings);
    } else if (value instanceof Outcome outcome) {
      readings.add(new Reading(call, outcome.reason().name(), outcome.steps()));
    } else if (value instanceof Schedule schedule) {
      IntStream.of(1, 2, 3, 1000, 70_000, Integer.MAX_VALUE, 2)
          .forEach(t -> read(call, what, schedule.rate(t, t % 3), readings));
    }
  }
}
