package descent.worker;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;

/** Workers that no {@link Checker} holds. Each ends with this process. */
public final class Spares {
  private static final Deque<WorkerProcess> IDLE = new ConcurrentLinkedDeque<>();
  private static final int MOST = Integer.getInteger("descent.spares", 0);

  private Spares() {}

  /**
   * Starts a worker for the first checker, before even the arguments have been read. A single check
   * has no core to spare, as the tool's own start-up takes one.
   */
  public static void bootEarly(boolean coreToSpare) {
    IDLE.add(new WorkerProcess(coreToSpare));
  }

  static WorkerProcess take(boolean coreToSpare) {
    WorkerProcess spare = IDLE.poll();
    // Spares are kept by the tests, which leave no core idle.
    return spare != null && spare.isAlive() ? spare : new WorkerProcess(coreToSpare && MOST == 0);
  }

  /** A command has no use for one that is left over. A process that runs many commands has. */
  static void giveBack(WorkerProcess idle) {
    if (IDLE.size() < MOST) {
      IDLE.push(idle);
    } else {
      idle.close();
    }
  }
}
