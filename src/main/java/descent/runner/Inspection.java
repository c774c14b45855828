package descent.runner;

import descent.diagnosis.Deduction;
import descent.judging.Coverage;
import java.util.List;
import java.util.Optional;

/**
 * A verdict, with what a grader needs beyond it.
 *
 * @param passed the names of the checks that passed
 * @param coverage absent if it was not asked for, or the checks did not run to their end
 * @param printed the start of what the first check to print anything printed
 * @param deductions under credit by parts. There are none unless wrong code could be looked into
 */
public record Inspection(
    Verdict verdict,
    List<String> passed,
    Optional<Coverage> coverage,
    List<Deduction> deductions,
    String printed) {}
