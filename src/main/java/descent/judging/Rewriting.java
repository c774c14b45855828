package descent.judging;

import java.util.function.BiFunction;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Passes each method of a class file through a visitor. */
public final class Rewriting {
  private Rewriting() {}

  /** {@code visitors} is given the next visitor and the method's name. */
  public static byte[] of(
      byte[] classFile, BiFunction<MethodVisitor, String, MethodVisitor> visitors) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    ClassVisitor visitor =
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] thrown) {
            return visitors.apply(
                super.visitMethod(access, name, descriptor, signature, thrown), name);
          }
        };
    new ClassReader(classFile).accept(visitor, 0);
    return writer.toByteArray();
  }
}
