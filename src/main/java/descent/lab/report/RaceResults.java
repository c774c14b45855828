package descent.lab.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.GsonBuilder;
import com.univocity.parsers.csv.CsvWriter;
import descent.core.Contest;
import descent.core.Racer;
import descent.io.Columns;
import descent.io.Headway;
import descent.io.Inputs;
import descent.io.Output;
import descent.io.Pages;
import descent.lab.Circuit;
import descent.lab.Heat;
import descent.rules.Digits;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/** A finished race: every optimizer, tuned, on every problem and seed. */
public record RaceResults(Contest parts, int seeds, List<Heat> heats) {
  private static final String HEADER =
      "problem,optimizer,seed,learning_rate,final_loss,best,diverged";

  /** A run has diverged if it ends at more than this many times the loss at which it began. */
  private static final double BLOWN_UP = 1000;

  /** One optimizer on one problem, over the seeds. Each part but the last is text. */
  private record Row(
      String name, String median, String range, String rates, String diverged, double loss) {}

  /** Runs on all cores. The seeds are 1, 2, and so on. */
  public static RaceResults of(Contest parts, int seeds, Headway headway) {
    List<Supplier<Heat>> heats = new ArrayList<>();
    for (int seed = 1; seed <= seeds; seed++) {
      int own = seed;
      for (Circuit circuit : Circuit.values()) {
        Arrays.stream(Racer.values())
            .forEach(
                racer -> heats.add(() -> Heat.of(parts, circuit, racer, own, headway::advance)));
      }
    }
    headway.expect(heats.size() * Heat.RATES.size());
    return new RaceResults(parts, seeds, heats.parallelStream().map(Supplier::get).toList());
  }

  /** Opens the folder for {@link #write}, or refuses it. */
  public static Output claim(Path folder) {
    return Output.toResults(folder, new Inputs(List.of()), (name, file) -> false)
        .claim("race.csv", "race.html");
  }

  public void write(String tree, Output out) throws IOException {
    writeRuns(out);
    out.write("race.html", page(tree));
    out.commit();
  }

  private void writeRuns(Output out) throws IOException {
    try (Writer file = new OutputStreamWriter(out.open("race.csv"), UTF_8)) {
      CsvWriter csv = GridCsv.open(file, HEADER);
      for (Heat heat : heats) {
        List<Double> diverged = divergedRates(heat);
        for (int k = 0; k < Heat.RATES.size(); k++) {
          double rate = Heat.RATES.get(k);
          double loss = heat.finalLosses()[k];
          csv.writeRow(
              name(heat.circuit()),
              name(heat.racer()),
              heat.seed(),
              Digits.exactly(rate),
              Double.isFinite(loss) ? loss : "",
              rate == heat.rate(),
              diverged.contains(rate));
        }
      }
      csv.flush();
    }
  }

  private String page(String tree) throws IOException {
    List<Map<String, Object>> problems =
        Arrays.stream(Circuit.values())
            .map(
                c ->
                    Map.of(
                        "id",
                        name(c),
                        "title",
                        StringUtils.capitalize(c.title()),
                        "finding",
                        new RaceFindings(this).on(c),
                        "rows",
                        rows(c)))
            .toList();
    List<Map<String, Object>> firstSeed =
        heats.stream()
            .filter(heat -> heat.seed() == 1)
            .map(
                h ->
                    Map.<String, Object>of(
                        "problem",
                        name(h.circuit()),
                        "name",
                        name(h.racer()),
                        "rate",
                        h.rate(),
                        "losses",
                        Report.rounded(h.losses()),
                        "finals",
                        Report.rounded(h.finalLosses()),
                        "diverged",
                        divergedRates(h)))
            .toList();
    String data =
        new GsonBuilder()
            .serializeSpecialFloatingPointValues()
            .create()
            .toJson(Map.of("rates", Heat.RATES, "heats", firstSeed));
    return Pages.withCharts(
        "race.html",
        Map.of(
            "tree",
            tree,
            "seeds",
            seeds,
            "steps",
            Heat.STEPS,
            "rates",
            Heat.RATES.size(),
            "problems",
            problems,
            "conclusion",
            new RaceFindings(this).conclusion(),
            "data",
            data),
        "race.js");
  }

  /** Returns the standings for the terminal. */
  public String table() {
    StringJoiner text = new StringJoiner("\n\n");
    for (Circuit circuit : Circuit.values()) {
      Columns table =
          new Columns(1).add("", "median loss", "over the seeds", "best rates", "diverged from");
      rows(circuit).forEach(r -> table.add("  " + r.name, r.median, r.range, r.rates, r.diverged));
      text.add(
          StringUtils.capitalize(circuit.title())
              + "\n"
              + table
              + "\n"
              + GridTable.wrapped(new RaceFindings(this).on(circuit)));
    }
    return text.add(GridTable.wrapped(String.join(" ", new RaceFindings(this).conclusion())))
        .toString();
  }

  /** Returns an optimizer's heats on a problem, in the order of the seeds. */
  List<Heat> heats(Circuit circuit, Racer racer) {
    return heats.stream()
        .filter(heat -> heat.circuit() == circuit && heat.racer() == racer)
        .toList();
  }

  List<Double> divergedRates(Heat heat) {
    double first =
        heat.circuit().objective(parts, heat.seed()).value(heat.circuit().start(heat.seed()));
    return IntStream.range(0, Heat.RATES.size())
        .filter(k -> heat.finalLosses()[k] > BLOWN_UP * first)
        .mapToObj(Heat.RATES::get)
        .toList();
  }

  private List<Row> rows(Circuit circuit) {
    return Arrays.stream(Racer.values())
        .map(racer -> row(name(racer), heats(circuit, racer)))
        .sorted(Comparator.comparingDouble(Row::loss))
        .toList();
  }

  private Row row(String name, List<Heat> own) {
    double[] losses = own.stream().mapToDouble(Heat::finalLoss).toArray();
    double median = new Median().evaluate(losses);
    String rates =
        own.stream()
            .map(Heat::rate)
            .distinct()
            .sorted()
            .map(rate -> Digits.exactly(rate) + (isAtAnEdge(rate) ? "*" : ""))
            .collect(Collectors.joining(", "));
    String diverged =
        own.stream()
            .flatMap(heat -> divergedRates(heat).stream())
            .min(Double::compare)
            .map(Digits::exactly)
            .orElse("never");
    return new Row(
        name,
        number(median),
        number(StatUtils.min(losses)) + " to " + number(StatUtils.max(losses)),
        rates,
        diverged,
        median);
  }

  private static boolean isAtAnEdge(double rate) {
    return rate == Collections.min(Heat.RATES) || rate == Collections.max(Heat.RATES);
  }

  static String name(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private static String number(double loss) {
    return loss < 1e-4 ? Digits.as("%.1e", loss).replace("e-0", "e-") : Digits.of(loss, 2);
  }
}
