package descent.worker;

/**
 * One line of JSON from a worker. Exactly one of the fields is set.
 *
 * @param soFar the result if nothing more is heard, sent as each check begins
 * @param fault why the worker could not do the job, through no fault of the student's
 */
record Reply(JobResult soFar, JobResult result, String fault) {}
