package descent.grading.output;

import com.github.mustachejava.DefaultMustacheFactory;
import descent.io.Text;
import java.io.StringWriter;
import java.util.Map;

/** Fills the templates of the grading pages. Mustache keeps every value as text. */
final class Pages {
  private static final DefaultMustacheFactory TEMPLATES = new DefaultMustacheFactory("templates");

  private Pages() {}

  static String fill(String template, Map<String, ?> model) {
    StringWriter page = new StringWriter();
    TEMPLATES.compile(template).execute(page, model);
    return Text.printable(page.toString());
  }
}
