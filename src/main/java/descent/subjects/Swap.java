package descent.subjects;

import java.util.Arrays;
import java.util.Optional;

/** Puts another version in place of one class of this package, for one run of a suite. */
public final class Swap implements AutoCloseable {
  private static volatile Swap current;

  /** Makes a version, from the arguments of the constructor that it stands in for. */
  public interface Maker {
    Object make(Object... arguments) throws ReflectiveOperationException;
  }

  private record Call(String name, Object... arguments) {
    @Override
    public String toString() {
      return name + Arrays.deepToString(arguments).replaceAll("(?s)^.(.*).$", "($1)");
    }
  }

  private final Class<?> replaced;
  private final Maker maker;
  private long mostCalls;
  private long calls;
  private Call made;
  private Call last;

  private Swap(Class<?> replaced, Maker maker, long mostCalls) {
    this.replaced = replaced;
    this.maker = maker;
    this.mostCalls = mostCalls;
  }

  /** After {@code mostCalls}, every call fails: a test may wait for ever on wrong code. */
  public static Swap begin(Class<?> replaced, Maker maker, long mostCalls) {
    current = new Swap(replaced, maker, mostCalls);
    return current;
  }

  public static Maker constructorOf(Class<?> type) {
    return type.getConstructors()[0]::newInstance;
  }

  @SuppressWarnings("unchecked")
  static <T> T make(Class<? extends T> given, Object... arguments) {
    Swap swap = current;
    boolean swapped = swap != null && swap.replaced == given;
    if (swapped) {
      swap.made = new Call("", arguments);
    }
    try {
      return (T) (swapped ? swap.maker : constructorOf(given)).make(arguments);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  static void called(String method, Object... arguments) {
    Swap swap = current;
    if (swap != null) {
      swap.last = new Call(method, arguments);
      if (++swap.calls > swap.mostCalls) {
        throw new AssertionError("It was stopped, as it went on and on.");
      }
    }
  }

  /** Lets this many more calls be made from now on. */
  public void allow(long more) {
    mostCalls = calls + more;
  }

  public long calls() {
    return calls;
  }

  /** Describes the latest call, and forgets it. */
  public Optional<String> takeLastCall() {
    String settings =
        made == null || made.arguments().length == 0 ? "" : ", with the settings " + made;
    Optional<String> call = Optional.ofNullable(last).map(found -> found + settings);
    last = null;
    return call;
  }

  @Override
  public void close() {
    current = null;
  }
}
