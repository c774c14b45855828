package descent.runner.compile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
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
  private static final String IN_AN_EXERCISE =
      "\nExercises are pure arithmetic: no files, network, processes, reflection,"
          + " threads or classes of the checks. Take that out.";
  private static final String IN_A_SUITE =
      "\nThat is not on the list of what a suite may use, so take it out. The list has Given, and"
          + " the plain assertions, generators and annotations. It leaves out whatever could reach"
          + " files, fields, the clock, or randomness without a seed.";

  private final Set<String> own;
  private final Set<String> findings = new LinkedHashSet<>();
  private final boolean suite;
  private String place = "";

  private Screening(Set<String> own, boolean suite) {
    this.suite = suite;
    this.own = own;
  }

  /** Returns a message that names the forbidden calls, if there are any. */
  public static Optional<String> objection(Map<String, byte[]> classes, boolean suite) {
    Screening screening = new Screening(classes.keySet(), suite);
    classes.values().forEach(screening::screen);
    return screening.findings.isEmpty()
        ? Optional.empty()
        : Optional.of(
            screening.findings.stream().limit(SHOWN).collect(Collectors.joining("\n"))
                + (suite ? IN_A_SUITE : IN_AN_EXERCISE));
  }

  /** Screens code that the tool has edited, which may also use one class of the tool's. */
  public static boolean allows(Map<String, byte[]> classes, boolean suite, Class<?> alsoUsed) {
    Set<String> own = new HashSet<>(classes.keySet());
    own.add(alsoUsed.getName());
    Screening screening = new Screening(own, suite);
    classes.values().forEach(screening::screen);
    return screening.findings.isEmpty();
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
    if (suite) {
      screenAnnotations(type);
    }
  }

  /** The test engines act on annotations, so each is as good as a call. */
  private void screenAnnotations(ClassNode type) {
    List<List<? extends AnnotationNode>> lists = new ArrayList<>();
    lists.add(type.visibleAnnotations);
    type.fields.forEach(field -> lists.add(field.visibleAnnotations));
    for (MethodNode method : type.methods) {
      lists.add(method.visibleAnnotations);
      lists.add(method.visibleTypeAnnotations);
      if (method.visibleParameterAnnotations != null) {
        lists.addAll(Arrays.asList(method.visibleParameterAnnotations));
      }
      if (method.visibleAnnotations != null
          && method.visibleAnnotations.stream().anyMatch(mark -> mark.desc.contains("/params/"))) {
        Arrays.stream(Type.getArgumentTypes(method.desc))
            .map(parameter -> parameter.getClassName().replace("[]", ""))
            .filter(name -> !isOwn(name) && !TestAllowList.allowsFromText(name))
            .forEach(
                name ->
                    findings.add(place + " has a parameterized test that takes a " + name + "."));
      }
    }
    lists.stream().filter(Objects::nonNull).flatMap(List::stream).forEach(this::screenAnnotation);
  }

  private void screenAnnotation(AnnotationNode annotation) {
    String name = Type.getType(annotation.desc).getClassName();
    List<Object> values = Objects.requireNonNullElse(annotation.values, List.of());
    if (!TestAllowList.allowsAnnotation(name)) {
      findings.add(place + " uses @" + name + ".");
    } else if (name.endsWith("MethodSource") && values.toString().contains("#")) {
      findings.add(place + " has a @MethodSource in another class.");
    }
    values.stream()
        .flatMap(value -> value instanceof List<?> several ? several.stream() : Stream.of(value))
        .filter(Type.class::isInstance)
        .filter(literal -> !TestAllowList.allowsInAnnotation(((Type) literal).getClassName()))
        .forEach(literal -> screenType(((Type) literal).getInternalName()));
  }

  private void screen(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      screenMember(call.owner, call.name, call.desc);
    } else if (instruction instanceof FieldInsnNode field) {
      screenMember(field.owner, field.name, "");
    } else if (instruction instanceof LdcInsnNode load && load.cst instanceof Type literal) {
      screenType(literal.getInternalName());
    } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
      // A method reference reaches its target through one of these handles.
      for (Object argument : dynamic.bsmArgs) {
        if (argument instanceof Handle target) {
          screenMember(target.getOwner(), target.getName(), target.getDesc());
        }
      }
    }
  }

  private void screenMember(String owner, String member, String descriptor) {
    String name = owner.replace('/', '.');
    boolean allowed = isOwn(name) || AllowList.allows(name, member);
    if (suite) {
      allowed =
          allowed
              ? !TestAllowList.takesAway(name, member, descriptor)
              : TestAllowList.adds(name, member, descriptor);
    }
    if (!allowed) {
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
