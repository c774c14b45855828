package descent.runner.compile;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import descent.course.Exercise;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/**
 * Holds the outline of a student's class to the stub's. It only words a failure that the compiler
 * or the JVM has already found, so it can never reject code that works.
 */
public final class Shape {
  /** A method or, with the class's name and no result, a constructor. */
  private record Member(
      String name, Set<Modifier> modifiers, String result, List<String> types, String declaration) {
    boolean has(Modifier modifier) {
      return modifiers.contains(modifier);
    }
  }

  private Shape() {}

  /** Says what to put back, if the file parses and its outline differs from the stub's. */
  public static Optional<String> slip(Exercise exercise, String source) {
    String name = exercise.className();
    ClassTree stub = named(ParsedFile.of(exercise.stub()).orElseThrow().unit(), name).orElseThrow();
    Optional<CompilationUnitTree> file = ParsedFile.of(source).map(ParsedFile::unit);
    if (file.isEmpty()) {
      return Optional.empty();
    }
    String header =
        "public final class "
            + name
            + (interfaces(stub).isEmpty()
                ? ""
                : " implements " + String.join(", ", interfaces(stub)));
    Optional<ClassTree> yours = named(file.get(), name);
    Optional<String> wrong =
        yours.isEmpty()
            ? Optional.of("The class must keep its name, " + name + ".")
            : inHeader(stub, yours.get());
    return wrong
        .map(what -> what + " The checks need it declared like this:\n    " + header)
        .or(() -> inMembers(members(stub), members(yours.orElseThrow())));
  }

  private static Optional<String> inHeader(ClassTree stub, ClassTree yours) {
    Set<Modifier> modifiers = yours.getModifiers().getFlags();
    if (!modifiers.contains(Modifier.PUBLIC)) {
      return Optional.of("Put `public` back before the class.");
    }
    if (modifiers.contains(Modifier.ABSTRACT) || yours.getKind() == Tree.Kind.INTERFACE) {
      return Optional.of("The class cannot be abstract, or an interface.");
    }
    return interfaces(stub).stream()
        .filter(type -> yours.getExtendsClause() == null && !interfaces(yours).contains(type))
        .findFirst()
        .map(type -> "Put `implements " + type + "` back after the class's name.");
  }

  private static Optional<String> inMembers(List<Member> stub, List<Member> yours) {
    for (Member wanted : stub.stream().filter(member -> member.has(Modifier.PUBLIC)).toList()) {
      Optional<String> wrong =
          difference(wanted, yours.stream().filter(m -> m.name().equals(wanted.name())).toList());
      if (wrong.isPresent()) {
        return Optional.of(
            wrong.get() + " The checks need it declared like this:\n    " + wanted.declaration());
      }
    }
    return Optional.empty();
  }

  private static Optional<String> difference(Member wanted, List<Member> namesakes) {
    String what = wanted.result().isEmpty() ? "the constructor" : "the method " + wanted.name();
    Member yours =
        namesakes.stream().filter(m -> m.types().equals(wanted.types())).findFirst().orElse(null);
    if (yours == null) {
      return Optional.of(
          namesakes.isEmpty()
              ? "Put " + what + " back, under that name."
              : "Put back the parameters of " + what + ", in their order and with their types.");
    }
    if (!yours.has(Modifier.PUBLIC)) {
      return Optional.of("Put `public` back before " + what + ".");
    }
    if (yours.has(Modifier.STATIC) != wanted.has(Modifier.STATIC)) {
      return Optional.of(
          (wanted.has(Modifier.STATIC) ? "Put `static` back before " : "Take `static` off ")
              + what
              + ".");
    }
    return yours.result().equals(wanted.result())
        ? Optional.empty()
        : Optional.of(
            wanted.result().isEmpty()
                ? "A constructor has no result type: take out `" + yours.result() + "`."
                : "Put back `" + wanted.result() + "` as the result type of " + what + ".");
  }

  private static List<Member> members(ClassTree type) {
    String className = type.getSimpleName().toString();
    List<Member> members = new ArrayList<>();
    for (Tree tree : type.getMembers()) {
      if (tree instanceof MethodTree method) {
        String name = method.getReturnType() == null ? className : method.getName().toString();
        String result = method.getReturnType() == null ? "" : plain(method.getReturnType());
        Set<Modifier> modifiers = method.getModifiers().getFlags();
        String head = "public " + (modifiers.contains(Modifier.STATIC) ? "static " : "");
        members.add(
            new Member(
                name,
                modifiers,
                result,
                method.getParameters().stream().map(p -> plain(p.getType())).toList(),
                head
                    + (result + " " + name).strip()
                    + "("
                    + method.getParameters().stream()
                        .map(Object::toString)
                        .collect(Collectors.joining(", "))
                    + ")"));
      }
    }
    boolean implicit = members.stream().noneMatch(member -> member.name().equals(className));
    if (implicit && type.getKind() == Tree.Kind.CLASS) {
      members.add(
          new Member(
              className, Set.of(Modifier.PUBLIC), "", List.of(), "public " + className + "()"));
    }
    return members;
  }

  private static List<String> interfaces(ClassTree type) {
    return type.getImplementsClause().stream().map(Shape::plain).toList();
  }

  /** Drops a type's package and its type arguments, which the JVM's view of it does not need. */
  private static String plain(Tree type) {
    return type.toString().replaceAll("\\b[a-z]\\w*\\.(?=\\w)|<.*>", "").replace("...", "[]");
  }

  private static Optional<ClassTree> named(CompilationUnitTree file, String name) {
    return file.getTypeDecls().stream()
        .filter(tree -> tree instanceof ClassTree type && type.getSimpleName().contentEquals(name))
        .map(ClassTree.class::cast)
        .findFirst();
  }
}
