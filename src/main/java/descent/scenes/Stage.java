package descent.scenes;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import descent.course.Exercise;

/** Runs a student's code for a picture. Only a worker does this, as the code may never end. */
public final class Stage {
  private static final JsonSerializer<Double> ANY_NUMBER =
      (value, type, context) ->
          Double.isFinite(value) ? new JsonPrimitive(value) : new JsonPrimitive(value.toString());

  /** JSON has no NaN or infinity, so this writes them as text. */
  public static final Gson GSON =
      new GsonBuilder()
          .registerTypeAdapter(Double.class, ANY_NUMBER)
          .registerTypeAdapter(double.class, ANY_NUMBER)
          .create();

  private Stage() {}

  /** Returns an optimizer's {@link Track}, or another exercise's {@link Picture}, as JSON. */
  public static String perform(Exercise exercise, ClassLoader loader, String view)
      throws ReflectiveOperationException {
    return GSON.toJson(
        exercise.optimizer() != null
            ? Track.ofCode(View.of(view, exercise), loader.loadClass(exercise.qualifiedName()))
            : loader.loadClass(exercise.checksPackage() + ".Scenes").getMethod(view).invoke(null));
  }
}
