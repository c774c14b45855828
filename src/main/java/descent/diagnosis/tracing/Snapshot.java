package descent.diagnosis.tracing;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Every number that an object holds, however deep, under a path such as {@code velocity[1]}. */
public final class Snapshot {
  private static final int MOST_NUMBERS = 2000;

  private final Map<String, Double> numbers = new LinkedHashMap<>();
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

  private Snapshot() {}

  public static Map<String, Double> of(Object object) {
    Snapshot snapshot = new Snapshot();
    snapshot.add("", object);
    return snapshot.numbers;
  }

  /** Returns the field that a path begins with. */
  public static String fieldOf(String path) {
    return path.split("[.\\[]", 2)[0];
  }

  private void add(String path, Object object) {
    if (object instanceof Number number) {
      numbers.put(path, number.doubleValue());
    } else if (object == null || numbers.size() > MOST_NUMBERS || !seen.add(object)) {
      return;
    } else if (object.getClass().isArray()) {
      for (int i = 0; i < Math.min(Array.getLength(object), MOST_NUMBERS); i++) {
        add(path + "[" + i + "]", Array.get(object, i));
      }
    } else if (object instanceof Map<?, ?> map) {
      map.forEach((key, value) -> add(path + "[" + key + "]", value));
    } else if (object instanceof Collection<?> items) {
      add(path, items.toArray());
    } else {
      addFields(path.isEmpty() ? "" : path + ".", object);
    }
  }

  private void addFields(String prefix, Object object) {
    for (Class<?> type = object.getClass();
        !type.getModule().isNamed();
        type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        boolean shared = Modifier.isStatic(field.getModifiers()) && !prefix.isEmpty();
        if (!shared && field.trySetAccessible()) {
          try {
            add(prefix + field.getName(), field.get(object));
          } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
          }
        }
      }
    }
  }
}
