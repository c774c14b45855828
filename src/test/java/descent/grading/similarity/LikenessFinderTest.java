package descent.grading.similarity;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Trees;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.diagnosis.grounds.Cause;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

class LikenessFinderTest {
  private static final List<String> LONG = List.of("mse", "numerical-gradient", "training-loop");
  private static final List<String> SHORT = List.of("sgd", "momentum", "full-batch");
  private static final List<Exercise> ASSIGNED =
      Stream.concat(LONG.stream(), SHORT.stream()).map(Course::find).toList();
  private static final SourceTree NO_SOLUTIONS = SourceTree.of("solutions", Map.of());

  private final Map<String, Map<String, String>> files = new HashMap<>();
  private final Map<String, Map<String, List<Cause>>> causes = new HashMap<>();

  /** Each has code of their own in the long exercises, and the usual code in the short ones. */
  private void enrol(int students) {
    for (int number = 1; number <= students; number++) {
      Map<String, String> own = new HashMap<>();
      for (String id : LONG) {
        String body = "double a = %1$d * b + c[0]; a -= Math.abs(b / %1$d); return a * c[%1$d];";
        own.put(id, Trees.withBody(id, body.formatted(10 * number + own.size())));
      }
      SHORT.forEach(id -> own.put(id, Exercise.withoutComments(Trees.solution(id))));
      files.put("s" + number, own);
    }
  }

  private void give(String student, List<String> ids, UnaryOperator<String> textById) {
    ids.forEach(
        id -> files.computeIfAbsent(student, any -> new HashMap<>()).put(id, textById.apply(id)));
  }

  private static String disguised(String source) {
    return Exercise.withoutComments(source)
        .replaceAll("\\b(a|b|i|j|sum|theta|row|weight)\\b", "my_$1")
        .replaceFirst("return ", "int spare = 1 + 2; /* done */ return ")
        .replaceAll("\\s+", " ");
  }

  private List<Likeness> compare(SourceTree solutions) {
    LikenessFinder comparison = new LikenessFinder(ASSIGNED, solutions);
    files.forEach(
        (name, own) ->
            comparison.add(name, SourceTree.of(name, own), causes.getOrDefault(name, Map.of())));
    return comparison.likenesses();
  }

  private List<String> pairs(SourceTree solutions) {
    return compare(solutions).stream()
        .map(pair -> pair.student() + " " + pair.other().orElse("solution"))
        .toList();
  }

  @Test
  void short_answers_that_are_all_alike_are_not_shown() {
    enrol(40);
    assertThat(pairs(Trees.SOLUTIONS)).isEmpty();
  }

  @Test
  void short_answers_are_not_shown_if_only_a_part_of_the_class_writes_them_alike() {
    enrol(40);
    for (int number = 9; number <= 40; number++) {
      give("s" + number, SHORT, id -> Trees.withBody(id, "return other(way);"));
    }
    assertThat(pairs(Trees.SOLUTIONS)).isEmpty();
  }

  @Test
  void short_answers_are_not_shown_in_a_class_of_two() {
    enrol(2);
    assertThat(pairs(Trees.SOLUTIONS)).isEmpty();
    assertThat(pairs(NO_SOLUTIONS)).isEmpty();
  }

  @Test
  void stubs_and_quotations_of_the_lesson_are_left_out() {
    for (String student : List.of("a", "b")) {
      give(
          student,
          LONG,
          id -> Course.find(id).stub() + Course.find(id).lesson().replaceAll("(?m)^", "// "));
    }
    assertThat(pairs(Trees.SOLUTIONS)).isEmpty();
  }

  @Test
  void disguised_copies_of_three_files_are_shown_also_in_a_ring() {
    enrol(40);
    give("s2", LONG, id -> disguised(files.get("s1").get(id)));
    give("s8", LONG, id -> disguised(files.get("s7").get(id)));
    give("s9", LONG, id -> files.get("s7").get(id));
    give("s30", LONG, id -> disguised(Trees.solution(id)));
    assertThat(pairs(Trees.SOLUTIONS))
        .containsExactlyInAnyOrder("s1 s2", "s7 s8", "s7 s9", "s8 s9", "s30 solution");
  }

  @Test
  void the_code_of_one_file_is_not_enough() {
    enrol(40);
    give("s1", List.of("training-loop"), id -> disguised(Trees.solution(id)));
    give("s2", List.of("training-loop"), id -> disguised(Trees.solution(id)));
    assertThat(pairs(NO_SOLUTIONS)).isEmpty();
  }

  @Test
  void two_copies_of_the_solutions_are_shown_against_those_or_else_against_each_other() {
    give("a", LONG, Trees::solution);
    give("b", LONG, Trees::solution);
    assertThat(pairs(Trees.SOLUTIONS)).containsExactly("a solution", "b solution");
    assertThat(pairs(NO_SOLUTIONS)).containsExactly("a b");
  }

  @Test
  void short_solutions_are_shown_if_even_their_comments_stand_at_the_same_places() {
    give("a", SHORT, Trees::solution);
    give("b", SHORT, id -> Trees.solution(id).replace("\n", "\r\n"));
    assertThat(pairs(Trees.SOLUTIONS)).containsExactly("a solution", "b solution");
  }

  @Test
  void solutions_that_most_of_the_class_copied_are_not_taken_for_common() {
    enrol(40);
    List<String> expected = new ArrayList<>();
    for (int number = 1; number <= 30; number++) {
      give("s" + number, LONG, id -> disguised(Trees.solution(id)));
      expected.add("s" + number + " solution");
    }
    assertThat(pairs(Trees.SOLUTIONS)).containsExactlyInAnyOrderElementsOf(expected);
    assertThat(pairs(NO_SOLUTIONS).stream().flatMap(pair -> Stream.of(pair.split(" "))).distinct())
        .containsExactlyInAnyOrderElementsOf(
            expected.stream().map(pair -> StringUtils.substringBefore(pair, " ")).toList());
  }

  @Test
  void the_same_comments_are_shown_unless_the_class_has_them_too() {
    enrol(20);
    for (String student : files.keySet()) {
      String comments =
          List.of("s3", "s4").contains(student)
              ? "// this took me all evening and still looks odd\n/* never touch the next line, trust me */"
              : "";
      give(
          student,
          List.of("mse"),
          id ->
              "// I declare that all this work was done without any help\n"
                  + files.get(student).get(id)
                  + comments);
    }
    assertThat(pairs(Trees.SOLUTIONS)).containsExactly("s3 s4");
  }

  @Test
  void the_same_slips_are_shown_only_if_they_are_rare() {
    enrol(20);
    for (String student : files.keySet()) {
      String key = List.of("s5", "s6").contains(student) ? "rare" : "usual";
      List<Cause> slip = List.of(new Cause(key, Cause.Kind.SLIP, null, "It is " + key + "."));
      causes.put(student, ASSIGNED.stream().collect(Collectors.toMap(Exercise::id, any -> slip)));
    }
    assertThat(pairs(Trees.SOLUTIONS)).containsExactly("s5 s6");
    assertThat(compare(Trees.SOLUTIONS).get(0).matches())
        .flatMap(Likeness.Match::slips)
        .hasSize(6)
        .containsOnly(new Likeness.Slip("It is rare.", 0));
  }

  @Test
  void marks_ignore_names_braces_and_order_and_spare_the_stub() {
    String first = "for (int i = 0; i < n; i++) { s += x[i]; }\r\nt = \"//\"; u = u * u;";
    String second = "w = \"\"; for (int k=0;k<m;k++) this.sum+=y[k]; u = u * v;";
    Marked marked =
        Marked.of(Course.find("sgd"), Trees.withBody("sgd", first), Trees.withBody("sgd", second));
    assertThat(marked.lines().stream().flatMap(line -> line.stretches().stream()))
        .filteredOn(Marked.Stretch::shared)
        .map(Marked.Stretch::text)
        .containsExactly("for (int i = 0; i < n; i++)", "s += x[i]", "t = \"//\"");
  }
}
