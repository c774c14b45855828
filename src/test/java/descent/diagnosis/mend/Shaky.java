package descent.diagnosis.mend;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Arithmetic that rounds at random, to show which results depend on rounding. What is exact stays
 * so, and therefore ties and zeros are kept.
 */
public final class Shaky {
  private static final Map<Integer, String> HOOKS =
      Map.of(
          Opcodes.DADD, "plus", Opcodes.DSUB, "minus", Opcodes.DMUL, "times", Opcodes.DDIV, "over");
  private static final Random RANDOM = new Random();

  private Shaky() {}

  /** Takes and returns class files by class name. The rounding starts afresh. */
  static Map<String, byte[]> of(Map<String, byte[]> classes) {
    RANDOM.setSeed(1);
    Map<String, byte[]> shaky = new HashMap<>(classes);
    shaky.replaceAll((name, classFile) -> of(classFile));
    return shaky;
  }

  private static byte[] of(byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, 0);
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode step : method.instructions.toArray()) {
        String hook = HOOKS.get(step.getOpcode());
        if (hook != null) {
          String owner = Type.getInternalName(Shaky.class);
          method.instructions.set(
              step, new MethodInsnNode(Opcodes.INVOKESTATIC, owner, hook, "(DD)D"));
        }
      }
    }
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }

  public static double plus(double a, double b) {
    double sum = a + b;
    return shaken(sum, sum - a == b && sum - b == a);
  }

  public static double minus(double a, double b) {
    return plus(a, -b);
  }

  public static double times(double a, double b) {
    return shaken(a * b, Math.fma(a, b, -(a * b)) == 0);
  }

  public static double over(double a, double b) {
    return shaken(a / b, Math.fma(a / b, b, -a) == 0);
  }

  private static double shaken(double result, boolean exact) {
    return exact || result == 0 || !Double.isFinite(result)
        ? result
        : result + (RANDOM.nextInt(3) - 1) * Math.ulp(result);
  }
}
