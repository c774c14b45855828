package descent.authoring;

import descent.course.OptimizerFacts;
import descent.course.Show;
import descent.io.BadInput;
import descent.scenes.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a descriptor's {@code scene} and {@code try}. */
final class Shows {
  /** What an optimizer gets if its descriptor says nothing. */
  private static final Show.Scene PLAIN =
      new Show.Scene(
          "", "At η = {rate}, {steps} steps take the loss from {first} to {loss}.", null, null);

  private Shows() {}

  static Show in(YamlNode yaml, String id, OptimizerFacts optimizer) {
    if (optimizer == null && yaml.find("try").isPresent()) {
      throw yaml.get("try").error("things to try need a rule. Add one, or take them out.");
    }
    Optional<Show.Scene> scene =
        yaml.find("scene")
            .map(node -> scene(node.allowing("view", "says", "holds", "ranks"), id, optimizer));
    List<Show.Try> tries = new ArrayList<>();
    for (YamlNode node : yaml.all("try")) {
      node.allowing("ask", "choices", "right", "view", "says", "holds");
      List<String> choices = node.get("choices").list().stream().map(YamlNode::text).toList();
      if (!choices.contains(node.get("right").text())) {
        throw node.get("right").error("right should be one of the choices, word for word.");
      }
      tries.add(
          new Show.Try(
              node.get("ask").text(),
              choices,
              node.get("right").text(),
              scene(node, id, optimizer)));
    }
    return new Show(scene.orElse(optimizer == null ? null : PLAIN), tries);
  }

  private static Show.Scene scene(YamlNode node, String id, OptimizerFacts optimizer) {
    Show.Scene scene =
        new Show.Scene(
            node.get("view").text(),
            node.get("says").text().strip(),
            node.find("holds").map(YamlNode::text).orElse(null),
            node.find("ranks").map(YamlNode::text).orElse(null));
    if (scene.ranks() != null
        && (optimizer != null || !scene.says().contains("{" + scene.ranks() + "}"))) {
      throw node.get("ranks")
          .error("ranks should name a number in says, and is not for an update rule.");
    }
    if (optimizer != null) {
      try {
        // The other optimizers' rules may not have been read yet.
        View.of(scene.view().replaceAll("(^|&)with=[^&]*", ""), id, Map.of(id, optimizer));
      } catch (BadInput e) {
        throw node.get("view").error(e.getMessage());
      }
    }
    return scene;
  }
}
