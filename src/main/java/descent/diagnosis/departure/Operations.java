package descent.diagnosis.departure;

import descent.judging.Rewriting;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import java.util.regex.Pattern;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Finds the operations in compiled code: its +, −, × and ÷, and its calls of a library that does
 * arithmetic. They measure a file in a way that its names and layout have no part in.
 */
public final class Operations extends MethodVisitor {
  private static final Pattern LIBRARY =
      Pattern.compile(
          "java/lang/(Strict)?Math|descent/core/Vectors|org/apache/commons/.*|java/util/stream/.*");
  private static final Pattern NUMBERS = Pattern.compile(".*\\)(\\[*D|.*Real(Vector|Matrix);)");

  /** Beside arithmetic: a comparison, a draw, or asking what the caller has passed in. */
  private static final Pattern OTHER_WORK =
      Pattern.compile("descent/core/(?!Require).*|java/util/(Random|Collections|function/.*)");

  private final IntSupplier next;
  private final Runnable otherWork;

  private Operations(MethodVisitor visitor, IntSupplier next, Runnable otherWork) {
    super(Opcodes.ASM9, visitor);
    this.next = next;
    this.otherWork = otherWork;
  }

  /** Counts them, with the other work, in the classes of {@code owner}'s file. */
  public static int count(Map<String, byte[]> classes, String owner) {
    AtomicInteger count = new AtomicInteger();
    rewrite(classes, owner, count::getAndIncrement, count::getAndIncrement);
    return count.get();
  }

  /** Returns the classes with each operation reporting to the {@link Lineage}. */
  static Map<String, byte[]> reporting(Map<String, byte[]> classes, String owner) {
    return rewrite(classes, owner, new AtomicInteger()::getAndIncrement, () -> {});
  }

  private static Map<String, byte[]> rewrite(
      Map<String, byte[]> classes, String owner, IntSupplier next, Runnable otherWork) {
    Map<String, byte[]> rewritten = new HashMap<>(classes);
    new TreeMap<>(classes)
        .forEach(
            (name, bytes) -> {
              if ((name + "$").startsWith(owner + "$")) {
                rewritten.put(
                    name, Rewriting.of(bytes, (to, any) -> new Operations(to, next, otherWork)));
              }
            });
    return rewritten;
  }

  @Override
  public void visitInsn(int opcode) {
    switch (opcode) {
      case Opcodes.DADD, Opcodes.DSUB, Opcodes.DMUL, Opcodes.DDIV -> {
        takes("(DD)D");
        super.visitInsn(opcode);
        gives(true);
      }
      case Opcodes.DCMPG, Opcodes.DCMPL -> {
        otherWork.run();
        super.visitInsn(opcode);
      }
      default -> super.visitInsn(opcode);
    }
  }

  @Override
  public void visitMethodInsn(int opcode, String owner, String name, String type, boolean itf) {
    boolean operation = LIBRARY.matcher(owner).matches() && NUMBERS.matcher(type).matches();
    if (operation) {
      takes(type);
    } else if (OTHER_WORK.matcher(owner).matches() && !type.startsWith("()")) {
      otherWork.run();
    }
    super.visitMethodInsn(opcode, owner, name, type, itf);
    if (operation) {
      gives(type.endsWith(")D"));
    }
  }

  private void takes(String type) {
    if (type.startsWith("(DD)")) {
      tell("takesFirst", "(DD)D");
      tell("takesSecond", "()D");
    } else if (type.startsWith("(D)")) {
      tell("takes", "(D)D");
    }
  }

  private void gives(boolean number) {
    super.visitInsn(number ? Opcodes.DUP2 : Opcodes.DUP);
    super.visitLdcInsn(next.getAsInt());
    tell("gives", number ? "(DI)V" : "(Ljava/lang/Object;I)V");
  }

  private void tell(String hook, String type) {
    String ledger = Type.getInternalName(Lineage.class);
    super.visitMethodInsn(Opcodes.INVOKESTATIC, ledger, hook, type, false);
  }
}
