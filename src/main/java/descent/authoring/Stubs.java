package descent.authoring;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import descent.course.Exercise;
import descent.runner.compile.ParsedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/**
 * Derives a stub from a solution: methods lose their bodies, and private helpers go. Of a suite's
 * tests, only the first is left.
 */
public final class Stubs {
  private static final String TODO =
      "{\n    throw new UnsupportedOperationException(\"TODO\");\n  }";

  /** A helper class whose comment begins so stays in the stub. */
  private static final String GIVEN = "/** Given: ";

  private record Edit(int from, int to, String text, String helper) {}

  private Stubs() {}

  /**
   * The solution must parse. A helper stays only if the given code, such as a constructor, uses it.
   */
  public static String derive(String solution) {
    ParsedFile file = ParsedFile.of(solution).orElseThrow();
    List<Edit> edits = new ArrayList<>();
    for (Tree declaration : file.unit().getTypeDecls()) {
      if (declaration instanceof ClassTree type) {
        if (type.getModifiers().getFlags().contains(Modifier.PUBLIC)) {
          editMembers(type, file, solution, edits);
        } else {
          edits.add(
              new Edit(file.start(type), file.end(type), "", type.getSimpleName().toString()));
        }
      }
    }
    String stub = apply(edits, solution);
    while (edits.removeIf(isUsedIn(stub))) {
      stub = apply(edits, solution);
    }
    return stub;
  }

  private static void editMembers(
      ClassTree type, ParsedFile file, String solution, List<Edit> edits) {
    int before = solution.indexOf('{', file.start(type)) + 1;
    boolean tested = false;
    for (Tree member : type.getMembers()) {
      // A helper's comment goes with it, but not one at the end of the line before.
      int from = Math.min(Math.max(before, solution.indexOf('\n', before)), file.start(member));
      if (member instanceof MethodTree method
          && method.getReturnType() != null
          && method.getBody() != null) {
        boolean test = method.getModifiers().toString().matches("(?s).*@(Test|Property)\\b.*");
        boolean laterTest = test && tested;
        tested |= test;
        edits.add(
            laterTest || method.getModifiers().getFlags().contains(Modifier.PRIVATE)
                ? new Edit(from, file.end(method), "", method.getName().toString())
                : new Edit(file.start(method.getBody()), file.end(method), TODO, null));
      } else if (member instanceof ClassTree inner
          && !inner.getModifiers().getFlags().contains(Modifier.PUBLIC)
          && !solution.substring(from, file.start(inner)).contains(GIVEN)) {
        edits.add(new Edit(from, file.end(inner), "", inner.getSimpleName().toString()));
      }
      before = Math.max(before, file.end(member));
    }
  }

  private static Predicate<Edit> isUsedIn(String stub) {
    String code = Exercise.withoutComments(stub);
    return edit -> {
      if (edit.helper() == null) {
        return false;
      }
      // A field may share a method's name.
      String use =
          Character.isUpperCase(edit.helper().charAt(0)) ? "\\b%s\\b" : "\\b%s\\s*\\(|::%<s\\b";
      return Pattern.compile(use.formatted(Pattern.quote(edit.helper()))).matcher(code).find();
    };
  }

  private static String apply(List<Edit> edits, String solution) {
    StringBuilder text = new StringBuilder(solution);
    for (int i = edits.size() - 1; i >= 0; i--) {
      text.replace(edits.get(i).from(), edits.get(i).to(), edits.get(i).text());
    }
    return text.toString();
  }
}
