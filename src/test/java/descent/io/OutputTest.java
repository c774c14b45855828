package descent.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import descent.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputTest {
  @TempDir Path folder;

  private Output open() {
    return Output.toResults(folder, Inputs.NONE, (name, file) -> false);
  }

  private void write(String text, String... names) throws IOException {
    try (Output out = open()) {
      Arrays.stream(names).forEach(name -> out.write(name, text));
      out.commit();
    }
  }

  @Test
  void its_own_files_are_replaced_until_somebody_changes_them() throws IOException {
    write("first", "a", "b");
    write("second", "a", "b");
    Files.writeString(folder.resolve("b"), "mine");
    assertThatThrownBy(() -> write("third", "a", "b")).hasMessageContaining("has been changed");
    assertThat(folder.resolve("a")).hasContent("second");
    assertThat(folder.resolve("b")).hasContent("mine");
  }

  @Test
  void a_link_is_neither_followed_nor_replaced() throws IOException {
    write("first", "a");
    Files.createSymbolicLink(folder.resolve("b"), folder.resolve("a"));
    assertThatThrownBy(() -> write("second", "b")).hasMessageContaining("not written by Descent");
  }

  @Test
  void if_one_file_cannot_be_moved_in_the_others_are_moved_back() throws IOException {
    write("first", "a");
    Files.writeString(folder.resolve("in-the-way"), "mine");
    Map<String, String> before = Trees.snapshot(folder);
    assertThatThrownBy(() -> write("second", "a", "b", "in-the-way/c", "d"))
        .hasMessageContaining("where a folder is needed");
    assertThat(Trees.snapshot(folder)).isEqualTo(before);
  }

  @Test
  void clearing_leaves_what_is_not_its_own() throws IOException {
    write("first", "pages/a", "pages/deep/b", "pages/c");
    Files.writeString(folder.resolve("pages/c"), "mine");
    try (Output out = open()) {
      out.clear("pages");
      out.commit();
    }
    assertThat(folder.resolve("pages").toFile().list()).containsExactly("c");
  }

  @Test
  void a_ledger_from_a_newer_tool_is_left_alone() throws IOException {
    Files.writeString(folder.resolve(Ledger.FILE), "{\"format\": 2}");
    assertThatThrownBy(this::open).hasMessageContaining("newer Descent");
  }
}
