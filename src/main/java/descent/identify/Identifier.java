package descent.identify;

import descent.io.Launcher;
import descent.rules.Digits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Tries every known rule on a log, and says how far that gets. */
public final class Identifier {
  private static final double COARSE = 1e-3;

  private final LogReader file;
  private final List<Candidate> known = Candidates.right();

  private Identifier(LogReader file) {
    this.file = file;
  }

  public static Identity of(Path log) throws IOException {
    return new Identifier(LogReader.read(log)).identify();
  }

  private Identity identify() {
    Log log = file.trusted();
    List<List<Candidate>> tiers = tiers(log);
    List<Account> accounts = new AccountFinder(log, tiers).accounts();
    if (!accounts.isEmpty()) {
      return identity(accounts, log);
    }
    Log doubted = file.doubted();
    AccountFinder survey = new AccountFinder(doubted, tiers);
    accounts = survey.accounts();
    if (!accounts.isEmpty()) {
      return identity(accounts, doubted);
    }
    Misfit causes = new Misfit(doubted, tiers.get(0), survey);
    Optional<String> cause = causes.shift();
    if (cause.isEmpty() && survey.parts().isEmpty()) {
      accounts = mistaken(log);
    }
    return accounts.isEmpty()
        ? new Identity(
            List.of(), cause.map(List::of).orElseGet(() -> causes.others(file.hasHalves())))
        : identity(accounts, log);
  }

  /** Puts first the rules that go the way that the log does, and have a steady momentum. */
  private List<List<Candidate>> tiers(Log log) {
    Log.Series lead = log.series().get(0);
    boolean climbs =
        IntStream.range(0, lead.steps())
                .mapToDouble(
                    t -> Math.signum(lead.change(t) * lead.gradient().values()[t]) / (t + 3))
                .sum()
            > 0;
    boolean cycles =
        log.hasRates() && !log.hasMomentum() && Cycle.of(lead.rate().values()).peak() > 0;
    List<List<Candidate>> tiers = new ArrayList<>();
    for (boolean way : new boolean[] {climbs, !climbs}) {
      List<Candidate> steady = known.stream().filter(each -> each.climbs() == way).toList();
      tiers.add(steady);
      if (cycles) {
        tiers.add(Candidates.cycling(steady));
      }
    }
    return tiers;
  }

  /** Some mistakes are a right rule at other settings, which the search may have missed. */
  private List<Account> mistaken(Log log) {
    List<Account> mistaken = new AccountFinder(log, List.of(Candidates.mistakes())).accounts();
    List<Account> right =
        Account.simplest(
            known.parallelStream()
                .flatMap(
                    candidate ->
                        mistaken.stream()
                            .filter(
                                m ->
                                    m.candidate()
                                        .dialect()
                                        .rule()
                                        .equals(candidate.dialect().rule()))
                            .map(m -> m.refit(candidate))
                            .filter(a -> a.holds() && a.stray(log).isEmpty())
                            .limit(1))
                .toList());
    // Among so many mistakes, one with loose settings can imitate a rule that is none of them.
    return right.isEmpty()
        ? mistaken.stream()
            .filter(account -> account.fits().size() == 1)
            .filter(
                account ->
                    !FittedRule.of(account, log, file.names())
                        .undetermined()
                        .contains(Unknown.RATE))
            .toList()
        : right;
  }

  private Identity identity(List<Account> accounts, Log log) {
    List<String> notes = new ArrayList<>();
    for (Account other : accounts.subList(1, accounts.size())) {
      notes.add(Script.separating(accounts.get(0).fits().get(0), other.fits().get(0)));
    }
    List<FittedRule> matches =
        accounts.stream().map(each -> FittedRule.of(each, log, file.names())).toList();
    if (matches.get(0).error() > COARSE) {
      notes.add(
          "The log shows its steps to only about %s%%, so a similar rule that is not known here, or a small option, would fit too. Print more digits."
              .formatted(Digits.of(100 * matches.get(0).error(), 1)));
    }
    if (matches.size() > 1 || !matches.get(0).undetermined().isEmpty()) {
      notes.add(
          Launcher.kata() + " identify --gradients prints steps that are made to show the most.");
    }
    return new Identity(matches, notes);
  }
}
