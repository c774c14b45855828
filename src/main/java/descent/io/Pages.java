package descent.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.ArrayUtils;

/** Fills the templates of the pages. Mustache keeps every value as text. */
public final class Pages {
  private static final DefaultMustacheFactory TEMPLATES = new DefaultMustacheFactory("templates");
  private static final String ECHARTS =
      "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.common.min.js";

  private Pages() {}

  public static String fill(String template, Map<String, ?> model) {
    return Text.printable(render(template, model));
  }

  /** Fills a page whose {@code scripts} are the chart library, our charts and these files. */
  public static String withCharts(String template, Map<String, ?> model, String... scripts)
      throws IOException {
    List<String> texts = new ArrayList<>(List.of(IOUtils.resourceToString(ECHARTS, UTF_8)));
    for (String script : ArrayUtils.insert(0, scripts, "charts.js", "picture.js")) {
      texts.add(IOUtils.resourceToString("/templates/" + script, UTF_8));
    }
    return render(template, model, Map.of("scripts", texts));
  }

  private static String render(String template, Object... scopes) {
    StringWriter page = new StringWriter();
    TEMPLATES.compile(template).execute(page, scopes);
    return page.toString();
  }
}
