package descent.authoring;

import descent.io.BadInput;
import descent.io.Storage;
import descent.io.Text;
import java.io.StringReader;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/**
 * A value in a YAML file. It knows its line, so that whatever is wrong with it can be pointed at.
 *
 * @param name the key that it stands under
 */
record YamlNode(Path file, String name, Node node) {
  private static final int MAX_BYTES = 1_000_000;

  static YamlNode read(Path file) {
    if (file.toFile().length() > MAX_BYTES) {
      throw new BadInput(file + " is over the limit of 1 MB. Is it the right file?");
    }
    String text = Storage.read(file);
    try {
      Node root = new Yaml().compose(new StringReader(text));
      if (root == null) {
        throw new BadInput(file + ":1: the file is empty.");
      }
      return new YamlNode(file, "the file", root);
    } catch (MarkedYAMLException e) {
      // An unclosed bracket or quote is only noticed further on.
      boolean unclosed = String.valueOf(e.getContext()).matches(".*(flow|quoted|simple key).*");
      int line = (unclosed ? e.getContextMark() : e.getProblemMark()).getLine() + 1;
      throw new BadInput(
          "%s:%d: this is not YAML (%s). Indent with spaces, put a range or a text with a colon in quotes, and indent a text of several lines under 'key: |'."
              .formatted(file, line, Text.oneLine(e.getProblem())));
    } catch (YAMLException e) {
      throw new BadInput(file + ": this is not YAML (" + Text.oneLine(e.getMessage()) + ").");
    }
  }

  BadInput error(String cause) {
    return errorAt(line(), cause);
  }

  BadInput errorAt(int line, String cause) {
    return new BadInput(file + ":" + line + ": " + cause);
  }

  /** Returns the line of the file on which the value begins, from 1. */
  int line() {
    return node.getStartMark().getLine() + (isBlock() ? 2 : 1);
  }

  int lastLine() {
    return node.getEndMark().getLine() + 1;
  }

  private boolean isBlock() {
    return hasStyle(ScalarStyle.LITERAL) || hasStyle(ScalarStyle.FOLDED);
  }

  private boolean hasStyle(ScalarStyle style) {
    return node instanceof ScalarNode scalar && scalar.getScalarStyle() == style;
  }

  /** Says whether this is a text of several lines, which YAML runs together. */
  boolean isFolded() {
    return !hasStyle(ScalarStyle.LITERAL)
        && node.getEndMark().getLine() > node.getStartMark().getLine();
  }

  /** Returns a text with its lines as they were typed, whichever way YAML would join them. */
  String unfolded() {
    if (!isFolded()) {
      return text();
    }
    String all = Storage.read(file);
    String typed =
        all.substring(
            all.offsetByCodePoints(0, node.getStartMark().getIndex()),
            all.offsetByCodePoints(0, node.getEndMark().getIndex()));
    if (isBlock()) {
      return typed.replaceFirst(".*\\R?", "");
    }
    // Only YAML knows its escapes, anchors and tags.
    return typed.matches("(?s)[&!].*|.*\\\\.*") ? text() : StringUtils.strip(typed, "\"'");
  }

  boolean isText() {
    return node instanceof ScalarNode;
  }

  /** Says whether this is a list in brackets, whose items end at each comma. */
  boolean isBracketed() {
    return node instanceof SequenceNode items && items.getFlowStyle() == FlowStyle.FLOW;
  }

  boolean isList() {
    return node instanceof SequenceNode;
  }

  String text() {
    if (!(node instanceof ScalarNode scalar) || scalar.getValue().isBlank()) {
      throw error(
          name + " should be a text. If it has a colon or begins with a bracket, quote it.");
    }
    return scalar.getValue();
  }

  /** Like {@link #text}, but it may be empty. */
  String anyText() {
    return node instanceof ScalarNode scalar ? scalar.getValue() : text();
  }

  double number() {
    try {
      double number = new BigDecimal(anyText().strip()).doubleValue();
      if (Double.isInfinite(number)) {
        throw error(name + " is too large.");
      }
      return number;
    } catch (NumberFormatException e) {
      throw error(name + " should be a number, like 0.5 or 1e-8, but is '" + anyText() + "'.");
    }
  }

  int count(int most) {
    if (number() != Math.rint(number()) || number() < 0 || number() > most) {
      throw error(name + " should be a whole number from 0 to " + most + ".");
    }
    return (int) number();
  }

  /** A single value serves as a list of one. */
  List<YamlNode> list() {
    if (node instanceof SequenceNode items) {
      return items.getValue().stream().map(item -> new YamlNode(file, name, item)).toList();
    }
    return node instanceof ScalarNode && anyText().isEmpty() ? List.of() : List.of(this);
  }

  Map<String, YamlNode> entries() {
    Map<String, YamlNode> entries = new LinkedHashMap<>();
    for (NodeTuple entry : tuples()) {
      YamlNode key = new YamlNode(file, "a key", entry.getKeyNode());
      if (entries.put(key.text(), new YamlNode(file, key.text(), entry.getValueNode())) != null) {
        throw key.error("'" + key.text() + "' is given twice. Keep one.");
      }
    }
    return entries;
  }

  /** Refuses any key but these, in any letter case. */
  YamlNode allowing(String... keys) {
    for (NodeTuple entry : tuples()) {
      YamlNode key = new YamlNode(file, "a key", entry.getKeyNode());
      String word = key.text().toLowerCase(Locale.ROOT);
      if (!List.of(keys).contains(word)) {
        throw key.error(
            "there is no key '%s'. Did you mean '%s'?"
                .formatted(key.text(), Text.nearest(word, List.of(keys))));
      }
    }
    return this;
  }

  Optional<YamlNode> find(String key) {
    return entries().values().stream()
        .filter(value -> value.name.equalsIgnoreCase(key))
        .findFirst();
  }

  YamlNode get(String key) {
    return find(key).orElseThrow(() -> error("'" + key + "' is missing. Add it."));
  }

  List<YamlNode> all(String key) {
    return find(key).map(YamlNode::list).orElse(List.of());
  }

  private List<NodeTuple> tuples() {
    if (!(node instanceof MappingNode mapping)) {
      throw error(name + " should hold keys and their values, as in 'name: beta'.");
    }
    return mapping.getValue();
  }
}
