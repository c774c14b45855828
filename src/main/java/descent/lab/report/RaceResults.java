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
public record RaceResults(int seeds, List<Heat> heats) {
  private static final String HEADER = "problem,optimizer,seed,learning_rate,final_loss,best";

  /** A loss this small is rounding error, and is not ranked against another such. */
  private static final double SOLVED = 1e-20;

  /** One optimizer on one problem, over the seeds. Each part but the last is text. */
  private record Standing(String name, String median, String range, String rates, double loss) {}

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
    return new RaceResults(seeds, heats.parallelStream().map(Supplier::get).toList());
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
        for (int k = 0; k < Heat.RATES.size(); k++) {
          double rate = Heat.RATES.get(k);
          double loss = heat.finalLosses()[k];
          csv.writeRow(
              name(heat.circuit()),
              name(heat.racer()),
              heat.seed(),
              Digits.exactly(rate),
              Double.isFinite(loss) ? loss : "",
              rate == heat.rate());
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
                        finding(c),
                        "standings",
                        standings(c)))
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
                        Report.rounded(h.finalLosses())))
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
            "data",
            data),
        "race.js");
  }

  /** Returns the standings for the terminal. */
  public String table() {
    StringJoiner text = new StringJoiner("\n\n");
    for (Circuit circuit : Circuit.values()) {
      Columns table = new Columns(1).add("", "median loss", "over the seeds", "best rates");
      standings(circuit).forEach(s -> table.add("  " + s.name(), s.median(), s.range(), s.rates()));
      text.add(
          StringUtils.capitalize(circuit.title())
              + "\n"
              + table
              + "\n"
              + GridTable.wrapped(finding(circuit)));
    }
    return text.toString();
  }

  private List<Standing> standings(Circuit circuit) {
    return Arrays.stream(Racer.values())
        .map(racer -> standing(circuit, racer))
        .sorted(Comparator.comparingDouble(Standing::loss))
        .toList();
  }

  private Standing standing(Circuit circuit, Racer racer) {
    List<Heat> own =
        heats.stream().filter(heat -> heat.circuit() == circuit && heat.racer() == racer).toList();
    double[] losses = own.stream().mapToDouble(Heat::finalLoss).toArray();
    double median = new Median().evaluate(losses);
    String rates =
        own.stream()
            .map(Heat::rate)
            .distinct()
            .sorted()
            .map(rate -> Digits.exactly(rate) + (isAtAnEdge(rate) ? "*" : ""))
            .collect(Collectors.joining(", "));
    return new Standing(
        name(racer),
        number(median),
        number(StatUtils.min(losses)) + " to " + number(StatUtils.max(losses)),
        rates,
        median);
  }

  private static boolean isAtAnEdge(double rate) {
    return rate == Collections.min(Heat.RATES) || rate == Collections.max(Heat.RATES);
  }

  private String finding(Circuit circuit) {
    List<Standing> standings = standings(circuit);
    List<String> solvers =
        standings.stream().filter(s -> s.loss() < SOLVED).map(Standing::name).toList();
    Standing adam = standing(circuit, Racer.ADAM);
    Standing momentum = standing(circuit, Racer.MOMENTUM);
    long wins =
        IntStream.rangeClosed(1, seeds)
            .filter(
                seed ->
                    finalLoss(circuit, Racer.ADAM, seed) < finalLoss(circuit, Racer.MOMENTUM, seed))
            .count();
    return "%s. Adam ends at %s and momentum at %s; Adam is the lower in %d of %d seeds."
        .formatted(
            solvers.isEmpty()
                ? "The lowest is " + standings.get(0).name()
                : "Solved to rounding error by " + String.join(" and ", solvers),
            adam.median(),
            momentum.median(),
            wins,
            seeds);
  }

  private double finalLoss(Circuit circuit, Racer racer, int seed) {
    return heats.stream()
        .filter(h -> h.circuit() == circuit && h.racer() == racer && h.seed() == seed)
        .findFirst()
        .orElseThrow()
        .finalLoss();
  }

  private static String name(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private static String number(double loss) {
    return Digits.as("%.1e", loss);
  }
}
