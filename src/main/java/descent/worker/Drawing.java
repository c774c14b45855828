package descent.worker;

import java.util.Optional;

/**
 * What came of running some code for a picture.
 *
 * @param trouble why there is no result, or else empty
 * @param printed the start of what the code printed
 * @param unfinished whether it was stopped by a limit on its time or its steps
 */
public record Drawing<T>(Optional<T> result, String trouble, String printed, boolean unfinished) {}
