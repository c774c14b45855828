package descent.diagnosis;

import descent.course.Exercise;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Which of a stub's methods have been written, going by their compiled code. */
final class Effort {
  private static final Pattern TO_WRITE =
      Pattern.compile("(\\w+)\\([^()]*\\)\\s*\\{\\s*throw new UnsupportedOperationException");

  /** Calls that fetch, copy or print, and so work nothing out. */
  private static final Pattern IDLE_CALL =
      Pattern.compile(
          "java/(io/.*|lang/(String|Object|Double|Integer|\\w*Exception).*|util/(Arrays\\.(fill|setAll|copyOf|toString)|List\\.of))"
              + "|\\[.*|descent/core/(Require|Outcome|Dataset\\.(rows|columns|x|y)|Schedule\\.constant|Objective).*");

  private final List<String> methods;
  private final ClassNode type;

  Effort(Exercise exercise, Code code) {
    methods = methodsOf(exercise);
    type = code.read(exercise.qualifiedName());
  }

  static List<String> methodsOf(Exercise exercise) {
    return TO_WRITE.matcher(exercise.stub()).results().map(found -> found.group(1)).toList();
  }

  int methods() {
    return methods.size();
  }

  /** Returns the methods that can only throw, as a stub does. */
  List<String> throwing() {
    return without(
        method ->
            has(
                method,
                step -> step.getOpcode() >= Opcodes.IRETURN && step.getOpcode() <= Opcodes.RETURN));
  }

  /** Returns those, and the ones that are empty, or return a constant or an argument. */
  List<String> hollow() {
    List<String> throwing = throwing();
    List<String> idle = without(method -> works(method, new HashSet<>()));
    return methods.stream().filter(name -> throwing.contains(name) || idle.contains(name)).toList();
  }

  private List<String> without(Predicate<MethodNode> quality) {
    return methods.stream().filter(name -> named(name).noneMatch(quality)).toList();
  }

  private Stream<MethodNode> named(String name) {
    return type.methods.stream().filter(method -> method.name.equals(name));
  }

  private boolean works(MethodNode method, Set<MethodNode> seen) {
    return seen.add(method) && has(method, step -> works(step, seen));
  }

  private boolean works(AbstractInsnNode step, Set<MethodNode> seen) {
    if (step instanceof MethodInsnNode call) {
      return works(call.owner, call.name, seen);
    } else if (step instanceof InvokeDynamicInsnNode lambda) {
      return Arrays.stream(lambda.bsmArgs)
          .anyMatch(
              argument ->
                  argument instanceof Handle body && works(body.getOwner(), body.getName(), seen));
    }
    return switch (step.getOpcode()) {
      case Opcodes.DADD,
          Opcodes.DSUB,
          Opcodes.DMUL,
          Opcodes.DDIV,
          Opcodes.DCMPL,
          Opcodes.DCMPG,
          Opcodes.FMUL ->
          true;
      case Opcodes.IASTORE -> step.getPrevious().getOpcode() > Opcodes.LDC;
      case Opcodes.GETFIELD -> works(type.name, "<init>", seen);
      default -> false;
    };
  }

  private boolean works(String owner, String name, Set<MethodNode> seen) {
    return owner.equals(type.name)
        ? named(name).anyMatch(own -> works(own, seen))
        : !IDLE_CALL.matcher(owner + "." + name).matches();
  }

  private static boolean has(MethodNode method, Predicate<AbstractInsnNode> step) {
    return Arrays.stream(method.instructions.toArray()).anyMatch(step);
  }
}
