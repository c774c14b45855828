package descent.runner.compile;

import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Holds compiled exercises to the {@link AllowList}, before any of their code runs. */
public final class Screening {
  private static final int SHOWN = 3;

  private final Set<String> own;
  private final Set<String> findings = new LinkedHashSet<>();
  private String place = "";

  private Screening(Set<String> own) {
    this.own = own;
  }

  /** Returns a message that names the forbidden calls, if there are any. */
  public static Optional<String> objection(Map<String, byte[]> classes) {
    Screening screening = new Screening(classes.keySet());
    classes.values().forEach(screening::screen);
    return screening.findings.isEmpty()
        ? Optional.empty()
        : Optional.of(
            screening.findings.stream().limit(SHOWN).collect(Collectors.joining("\n"))
                + "\nExercises are pure arithmetic: no files, network, processes, reflection,"
                + " threads or classes of the checks. Take that out.");
  }

  private void screen(byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, ClassReader.SKIP_FRAMES);
    if (TreeLoader.ownCheck(type.name.replace('/', '.')).isPresent()) {
      findings.add(type.sourceFile + " declares " + type.name + ", a class of the checks.");
    }
    for (MethodNode method : type.methods) {
      place = type.sourceFile;
      if (method.name.equals("finalize") && method.desc.equals("()V")) {
        findings.add(place + " declares finalize, which runs on another thread.");
      }
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof LineNumberNode line) {
          place = type.sourceFile + ":" + line.line;
        } else {
          screen(instruction);
        }
      }
    }
    // What a class inherits, it can call as its own.
    place = type.sourceFile;
    screenType(type.superName);
    type.interfaces.forEach(this::screenType);
  }

  private void screen(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      screenMember(call.owner, call.name);
    } else if (instruction instanceof FieldInsnNode field) {
      screenMember(field.owner, field.name);
    } else if (instruction instanceof LdcInsnNode load && load.cst instanceof Type literal) {
      screenType(literal.getInternalName());
    } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
      // A method reference reaches its target through one of these handles.
      for (Object argument : dynamic.bsmArgs) {
        if (argument instanceof Handle target) {
          screenMember(target.getOwner(), target.getName());
        }
      }
    }
  }

  private void screenMember(String owner, String member) {
    String name = owner.replace('/', '.');
    if (!isOwn(name) && !AllowList.allows(name, member)) {
      findings.add(
          place + " uses " + (member.equals("<init>") ? "new " + name : name + "." + member) + ".");
    }
  }

  private void screenType(String internalName) {
    String name = internalName.replace('/', '.');
    if (!isOwn(name) && !AllowList.allows(name)) {
      findings.add(place + " uses " + name + ".");
    }
  }

  /** An array has no member of its own but {@code clone}. */
  private boolean isOwn(String name) {
    return own.contains(name) || name.startsWith("[");
  }
}
