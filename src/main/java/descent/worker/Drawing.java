package descent.worker;

import java.util.Optional;

/**
 * What came of running some code for a picture.
 *
 * @param trouble why there is no result, or else empty
 * @param printed the start of what the code printed
 */
public record Drawing<T>(Optional<T> result, String trouble, String printed) {}
