package descent.judging;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Limits a student's code by the steps that it takes, which are the same on any machine. Once the
 * fuel is spent every further step throws, so catching the error does not help.
 */
public final class Fuel {
  /** A call costs about as much as this many turns of a loop. */
  private static final int CALL = 20;

  private static long given = Long.MAX_VALUE;
  private static long left = Long.MAX_VALUE;
  private static long noted;

  /** Thrown in code that has had all of its steps. */
  public static final class Spent extends AssertionError {
    private static final long serialVersionUID = 1;

    Spent() {
      super("It was stopped, as it went on and on.");
    }
  }

  private Fuel() {}

  /** Gives all metered code this many steps from now on. */
  public static void fill(long steps) {
    given = steps;
    left = steps;
  }

  public static long used() {
    return given - left;
  }

  /** Says whether steps are being counted, which comes out right only on one thread. */
  public static boolean isLimited() {
    return given < Long.MAX_VALUE;
  }

  public static boolean isSpent() {
    return left < 0;
  }

  /** Counts work that a check does for the code under test. It stops nothing, but a search pays. */
  public static void note(long steps) {
    noted += steps;
  }

  /** Returns all that has ever been noted. */
  public static long noted() {
    return noted;
  }

  /** Metered code calls this. */
  public static void burn(int steps) {
    left -= steps;
    if (left < 0) {
      throw new Spent();
    }
  }

  /** Takes and returns class files by class name. */
  public static Map<String, byte[]> metered(Map<String, byte[]> classes) {
    Map<String, byte[]> metered = new HashMap<>();
    classes.forEach((name, classFile) -> metered.put(name, metered(classFile)));
    return metered;
  }

  /** Returns the class with a step at each call and at each turn of a loop. */
  public static byte[] metered(byte[] classFile) {
    try {
      return Rewriting.of(classFile, (next, name) -> new Meter(next));
    } catch (MethodTooLargeException e) {
      // It runs as it is, and only the limit on time holds it.
      return classFile;
    }
  }

  private static final class Meter extends MethodVisitor {
    private final Set<Label> passed = new HashSet<>();

    Meter(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitCode() {
      super.visitCode();
      charge(1);
    }

    @Override
    public void visitLabel(Label label) {
      passed.add(label);
      super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
      if (passed.contains(target)) {
        charge(1);
      }
      super.visitJumpInsn(opcode, target);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean onInterface) {
      if (!owner.equals("java/lang/Math")) {
        charge(CALL);
      }
      super.visitMethodInsn(opcode, owner, name, descriptor, onInterface);
    }

    private void charge(int steps) {
      super.visitIntInsn(Opcodes.BIPUSH, steps);
      super.visitMethodInsn(
          Opcodes.INVOKESTATIC, Type.getInternalName(Fuel.class), "burn", "(I)V", false);
    }
  }
}
