package descent.runner;

import java.util.Map;

/** What the tool asks of a worker, as one line of JSON. {@code sources} is text by file. */
record Job(String id, Map<String, String> sources, long seed, boolean coverage) {}
