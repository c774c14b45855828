package descent.diagnosis.departure;

import descent.judging.Fuel;
import descent.judging.Rewriting;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Makes compiled code report to the {@link Witness}, and use {@link Fuel}. */
public final class Wiring extends MethodVisitor {
  private final String method;
  private final boolean withLines;
  private final AtomicInteger tests;
  private int line;
  private boolean onANewLine;

  private Wiring(MethodVisitor next, String method, boolean withLines, AtomicInteger tests) {
    super(Opcodes.ASM9, next);
    this.tests = tests;
    this.method = method.startsWith("<") ? "" : method.replaceAll("lambda\\$(\\w+)\\$.*", "$1");
    this.withLines = withLines;
  }

  /** Only the classes of {@code owner}'s file report. Lines slow them down, and so are optional. */
  public static Map<String, byte[]> of(Map<String, byte[]> classes, String owner, boolean lines) {
    Map<String, byte[]> wired = new HashMap<>(Fuel.metered(classes));
    AtomicInteger tests = new AtomicInteger();
    wired.replaceAll(
        (name, bytes) -> (name + "$").startsWith(owner + "$") ? wired(bytes, lines, tests) : bytes);
    return wired;
  }

  /** A check that reads a record's field has not called the student's code. */
  private static byte[] wired(byte[] classFile, boolean lines, AtomicInteger tests) {
    ClassNode outline = new ClassNode();
    new ClassReader(classFile).accept(outline, ClassReader.SKIP_CODE);
    List<String> accessors =
        Stream.ofNullable(outline.recordComponents)
            .flatMap(List::stream)
            .map(part -> part.name)
            .toList();
    return Rewriting.of(
        classFile,
        (next, method) ->
            accessors.contains(method) ? next : new Wiring(next, method, lines, tests));
  }

  @Override
  public void visitCode() {
    super.visitCode();
    super.visitLdcInsn(method);
    tell("enters", "(Ljava/lang/String;)V");
  }

  @Override
  public void visitLineNumber(int number, Label start) {
    super.visitLineNumber(number, start);
    line = number;
    onANewLine = withLines;
  }

  @Override
  public void visitVarInsn(int opcode, int index) {
    // A line is noted at its first variable, as nothing may come between a label and its frame.
    if (onANewLine) {
      onANewLine = false;
      super.visitLdcInsn(line);
      tell("reaches", "(I)V");
    }
    keep(opcode == Opcodes.DSTORE, opcode == Opcodes.ASTORE);
    super.visitVarInsn(opcode, index);
  }

  @Override
  public void visitJumpInsn(int opcode, Label target) {
    boolean noted = withLines && opcode != Opcodes.GOTO;
    if (noted) {
      super.visitLdcInsn(tests.getAndIncrement());
      tell("asks", "(I)V");
    }
    super.visitJumpInsn(opcode, target);
    if (noted) {
      tell("goesOn", "()V");
    }
  }

  @Override
  public void visitFieldInsn(int opcode, String owner, String name, String type) {
    keep(opcode == Opcodes.PUTFIELD && type.equals("D"), false);
    super.visitFieldInsn(opcode, owner, name, type);
  }

  @Override
  public void visitInsn(int opcode) {
    keep(opcode == Opcodes.DASTORE || opcode == Opcodes.DRETURN, opcode == Opcodes.ARETURN);
    if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
      tell("leaves", "()V");
    }
    super.visitInsn(opcode);
    switch (opcode) {
      case Opcodes.DADD, Opcodes.DSUB, Opcodes.DMUL, Opcodes.DDIV, Opcodes.F2D -> hold(true);
      case Opcodes.DALOAD -> {
        if (withLines) {
          hold(true);
        }
      }
      default -> {}
    }
  }

  @Override
  public void visitMethodInsn(int opcode, String owner, String name, String type, boolean itf) {
    super.visitMethodInsn(opcode, owner, name, type, itf);
    if (type.matches(".*\\)(\\[*D|.*Real(Vector|Matrix);)")) {
      hold(type.endsWith(")D"));
    }
  }

  private void hold(boolean number) {
    super.visitInsn(number ? Opcodes.DUP2 : Opcodes.DUP);
    tell("holds", number ? "(D)V" : "(Ljava/lang/Object;)V");
  }

  private void keep(boolean number, boolean object) {
    if (withLines && (number || object)) {
      super.visitInsn(number ? Opcodes.DUP2 : Opcodes.DUP);
      super.visitLdcInsn(line);
      tell("keeps", number ? "(DI)V" : "(Ljava/lang/Object;I)V");
    }
  }

  private void tell(String hook, String type) {
    String witness = Type.getInternalName(Witness.class);
    super.visitMethodInsn(Opcodes.INVOKESTATIC, witness, hook, type, false);
  }
}
