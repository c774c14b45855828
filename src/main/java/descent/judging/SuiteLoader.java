package descent.judging;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Loads a suite anew for one run, so that no static field carries over to the next, and has it use
 * {@link Fuel}. It notes on the way whether the suite has any assertion.
 */
final class SuiteLoader extends ClassLoader {
  /** AssertJ's calls that only lead up to an assertion. */
  private static final Pattern PREPARES =
      Pattern.compile("as|describedAs|with(Fail|Repr).*|overriding.*|using.*|extracting|map");

  private final Function<String, Optional<byte[]>> classFiles;
  private boolean asserts;

  /** Whatever {@code classFiles} does not have is shared with the tool. */
  SuiteLoader(Function<String, Optional<byte[]>> classFiles) {
    super(SuiteLoader.class.getClassLoader());
    this.classFiles = classFiles;
  }

  Class<?> find(String name) {
    try {
      return loadClass(name);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  boolean hasSeenAnAssertion() {
    return asserts;
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    byte[] bytes = classFiles.apply(name).orElse(null);
    if (bytes == null) {
      return super.loadClass(name, resolve);
    }
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    asserts |= type.methods.stream().anyMatch(SuiteLoader::canFail);
    byte[] metered = Fuel.metered(bytes);
    return defineClass(name, metered, 0, metered.length);
  }

  private static boolean canFail(MethodNode method) {
    // jqwik fails a property that returns false.
    boolean answers =
        method.visibleAnnotations != null && method.desc.matches(".*\\)(Z|.*/Boolean;)");
    return answers
        || Arrays.stream(method.instructions.toArray()).anyMatch(SuiteLoader::isAssertion);
  }

  private static boolean isAssertion(AbstractInsnNode instruction) {
    if (!(instruction instanceof MethodInsnNode call)) {
      return instruction.getOpcode() == Opcodes.ATHROW;
    }
    boolean chained = call.owner.startsWith("org/assertj/") && !call.owner.contains("/Assertions");
    return chained
        ? call.owner.contains("Assert") && !PREPARES.matcher(call.name).matches()
        : call.owner.equals("org/junit/jupiter/api/Assertions") || call.name.equals("fail");
  }
}
