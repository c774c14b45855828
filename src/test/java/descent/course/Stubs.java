package descent.course;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Derives a stub from a solution: public methods lose their bodies, and private methods go. */
final class Stubs {
  private Stubs() {}

  static String derive(String solution) {
    var java17 =
        new ParserConfiguration().setLanguageLevel(ParserConfiguration.LanguageLevel.JAVA_17);
    TypeDeclaration<?> type =
        new JavaParser(java17).parse(solution).getResult().orElseThrow().getType(0);
    List<String> lines = new ArrayList<>(solution.lines().toList());
    List<MethodDeclaration> methods = new ArrayList<>(type.getMethods());
    // From the bottom up, so that the line numbers above stay true.
    Collections.reverse(methods);
    for (MethodDeclaration method : methods) {
      int last = method.getEnd().orElseThrow().line;
      if (method.isPrivate()) {
        int first = firstLine(method.getComment().map(Node.class::cast).orElse(method));
        lines.subList(first - 2, last).clear();
      } else {
        List<String> body = lines.subList(firstLine(method.getBody().orElseThrow()), last - 1);
        body.clear();
        body.add("    throw new UnsupportedOperationException(\"TODO\");");
      }
    }
    return String.join("\n", lines) + "\n";
  }

  private static int firstLine(Node node) {
    return node.getBegin().orElseThrow().line;
  }
}
