package descent.checks.training;

import descent.checks.support.Golden;
import descent.core.Dataset;
import descent.core.Row;
import descent.core.Schedule;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.training.Online;
import java.util.Iterator;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

public final class OnlineProbe implements Probe {
  @Override
  public Readings read() {
    Dataset data = Golden.of("online", "long").data();
    AtomicInteger read = new AtomicInteger();
    Iterator<Row> rows =
        Stream.generate(() -> new Row(data.x()[read.get()], data.y()[read.getAndIncrement()]))
            .limit(data.rows())
            .iterator();
    DoubleStream.Builder told = DoubleStream.builder();
    AtomicInteger readAtFirstStep = new AtomicInteger();
    Schedule schedule =
        (t, loss) -> {
          told.add(t).add(loss);
          readAtFirstStep.compareAndSet(0, read.get());
          return 0.1;
        };
    return new Readings()
        .numbers("fits", () -> Online.fit(rows, data.columns(), schedule))
        .numbers("what the schedule is told", () -> told.build().toArray())
        .fact("rows are read as needed", () -> readAtFirstStep.get() < data.rows());
  }
}
