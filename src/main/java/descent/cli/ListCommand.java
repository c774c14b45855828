package descent.cli;

import descent.tutor.Json;
import descent.tutor.Listing;
import descent.tutor.Session;
import descent.tutor.Style;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Show the exercises in order, with your progress.")
final class ListCommand implements Runnable {
  @Mixin SessionOptions options = new SessionOptions();

  @Override
  public void run() {
    try (Session session = options.open()) {
      Kata.OUT.println(options.json ? Json.list(session) : Listing.of(session, Style.forOutput()));
    }
  }
}
