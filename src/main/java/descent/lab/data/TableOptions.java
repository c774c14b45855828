package descent.lab.data;

import java.util.List;

/**
 * What the user has said about a file. Each part is an option of {@code kata grid}.
 *
 * @param header whether the file has a row of names, or null if its rows must show that
 * @param mark null if the numbers must show theirs
 * @param missing further words that stand for a missing value
 * @param skippedRows counted from 1, as a spreadsheet does
 */
public record TableOptions(
    String target,
    Boolean header,
    DecimalMark mark,
    List<String> ignored,
    List<String> kept,
    List<String> categories,
    List<String> missing,
    List<Integer> skippedRows) {}
