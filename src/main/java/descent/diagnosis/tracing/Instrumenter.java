package descent.diagnosis.tracing;

import descent.core.Vectors;
import descent.course.Bundle;
import descent.judging.Rewriting;
import descent.rules.Operator;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Rewrites screened classes so that all their arithmetic on doubles goes through {@link Hooks}. */
public final class Instrumenter extends MethodVisitor {
  /** Numbers each place that calls a hook. Only its differing from the others matters. */
  private static final AtomicInteger SITES = new AtomicInteger();

  private static final String HOOKS = Type.getInternalName(Hooks.class);
  private static final Map<Integer, Operator> INSTRUCTIONS =
      Map.of(
          Opcodes.DADD, Operator.ADD,
          Opcodes.DSUB, Operator.SUBTRACT,
          Opcodes.DMUL, Operator.MULTIPLY,
          Opcodes.DDIV, Operator.DIVIDE);
  private static final Map<String, Operator> FUNCTIONS =
      Map.of(
          "sqrt(D)D", Operator.SQRT,
          "abs(D)D", Operator.ABS,
          "signum(D)D", Operator.SIGN,
          "exp(D)D", Operator.EXP,
          "log(D)D", Operator.LOG,
          "pow(DD)D", Operator.POWER,
          "max(DD)D", Operator.MAX,
          "min(DD)D", Operator.MIN,
          "sum(DD)D", Operator.ADD);
  private static final Set<String> LIBRARIES =
      Set.of(
          "java/lang/Math",
          "java/lang/StrictMath",
          "java/lang/Double",
          "org/apache/commons/math3/util/FastMath");

  /** The given arithmetic is traced too, as part of the student's line that calls it. */
  private static final byte[] VECTORS =
      rewrite(Bundle.bytes(Type.getInternalName(Vectors.class) + ".class").orElseThrow(), false);

  private final boolean ownLines;
  private int line;

  private Instrumenter(MethodVisitor next, boolean ownLines) {
    super(Opcodes.ASM9, next);
    this.ownLines = ownLines;
  }

  /** Takes and returns class files by class name. */
  public static Map<String, byte[]> instrument(Map<String, byte[]> classes) {
    Map<String, byte[]> traced = new HashMap<>(Map.of(Vectors.class.getName(), VECTORS));
    classes.forEach((name, classFile) -> traced.put(name, rewrite(classFile, true)));
    return traced;
  }

  private static byte[] rewrite(byte[] classFile, boolean ownLines) {
    return Rewriting.of(classFile, (next, name) -> new Instrumenter(next, ownLines));
  }

  @Override
  public void visitLineNumber(int number, Label start) {
    line = number;
    super.visitLineNumber(number, start);
  }

  @Override
  public void visitInsn(int opcode) {
    if (INSTRUCTIONS.containsKey(opcode)) {
      operate("(DD)D", INSTRUCTIONS.get(opcode));
      return;
    }
    switch (opcode) {
      case Opcodes.DNEG -> operate("(D)D", Operator.NEGATE);
      case Opcodes.DCMPL, Opcodes.DCMPG ->
          hook("compare", "(DDI)I", opcode == Opcodes.DCMPG ? 1 : -1);
      case Opcodes.D2F -> hook("narrow", "(D)F");
      case Opcodes.DCONST_0, Opcodes.DCONST_1, Opcodes.I2D, Opcodes.L2D -> {
        super.visitInsn(opcode);
        hook(opcode == Opcodes.I2D || opcode == Opcodes.L2D ? "count" : "literal", "(D)D");
      }
      case Opcodes.DASTORE -> {
        hook("store", "(DZ)D", 0);
        super.visitInsn(opcode);
      }
      default -> super.visitInsn(opcode);
    }
  }

  @Override
  public void visitLdcInsn(Object constant) {
    super.visitLdcInsn(constant);
    if (constant instanceof Double) {
      hook("literal", "(D)D");
    }
  }

  @Override
  public void visitVarInsn(int opcode, int slot) {
    if (opcode == Opcodes.DSTORE) {
      hook("store", "(DZ)D", 1);
    }
    super.visitVarInsn(opcode, slot);
  }

  @Override
  public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
    if (opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC) {
      if (descriptor.equals("D")) {
        hook("store", "(DZ)D", 0);
      }
      hook("wrote", "(Ljava/lang/String;)V", name);
    }
    super.visitFieldInsn(opcode, owner, name, descriptor);
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean onInterface) {
    if (!LIBRARIES.contains(owner) || !descriptor.matches("\\(D+\\)D|\\(DI\\)D")) {
      markLine();
      super.visitMethodInsn(opcode, owner, name, descriptor, onInterface);
    } else {
      visitLibraryCall(owner, name, descriptor);
    }
  }

  private void visitLibraryCall(String owner, String name, String descriptor) {
    String call = name + descriptor;
    if (call.equals("pow(DI)D")) {
      visitInsn(Opcodes.I2D);
      operate("(DD)D", Operator.POWER);
    } else if (FUNCTIONS.containsKey(call)) {
      operate(descriptor, FUNCTIONS.get(call));

    } else if (descriptor.equals("(D)D")) {
      super.visitInsn(Opcodes.DUP2);
      super.visitMethodInsn(Opcodes.INVOKESTATIC, owner, name, descriptor, false);
      hook("function", "(DDLjava/lang/String;)D", name);
    } else {
      super.visitMethodInsn(Opcodes.INVOKESTATIC, owner, name, descriptor, false);
    }
  }

  private void operate(String descriptor, Operator operator) {
    Type type = Type.getType(Operator.class);
    super.visitFieldInsn(
        Opcodes.GETSTATIC, type.getInternalName(), operator.name(), type.getDescriptor());
    hook(
        descriptor.equals("(D)D") ? "unary" : "binary",
        descriptor.replace(")", type.getDescriptor() + ")"));
  }

  private void hook(String name, String descriptor, Object... constants) {
    markLine();
    for (Object constant : constants) {
      super.visitLdcInsn(constant);
    }
    super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, name, descriptor, false);
  }

  private void markLine() {
    if (ownLines) {
      super.visitLdcInsn(line);
      super.visitLdcInsn(SITES.incrementAndGet());
      super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, "at", "(II)V", false);
    }
  }
}
