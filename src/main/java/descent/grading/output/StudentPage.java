package descent.grading.output;

import descent.course.Bundle;
import descent.course.Course;
import descent.course.Exercise;
import descent.diagnosis.Finding;
import descent.grading.intake.Submission;
import descent.grading.marks.CoverageReport;
import descent.grading.marks.Grade;
import descent.io.Pages;
import descent.io.Text;
import descent.runner.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jacoco.core.analysis.ICounter;

/** A grade for its student, as a page that needs no other file. */
final class StudentPage {
  private static final int MOST_LINES = 2000;

  private final Grade grade;
  private final Submission submission;
  private final CoverageReport coverage;

  StudentPage(Grade grade, Submission submission, CoverageReport coverage) {
    this.grade = grade;
    this.submission = submission;
    this.coverage = coverage;
  }

  String html() {
    List<List<String>> table = GradeTable.rows(grade);
    return Pages.fill(
        "student.html",
        Map.of(
            "student", Text.isolated(Text.oneLine(grade.student())),
            "score", grade.outcome(),
            "summary", Feedback.summary(grade),
            "notices", grade.notices(),
            "sum", Arithmetic.of(grade),
            "headings", table.get(0).subList(1, table.get(0).size()),
            "rows",
                table.stream()
                    .skip(1)
                    .map(row -> Map.of("id", row.get(0), "cells", row.subList(1, row.size())))
                    .toList(),
            "exercises", grade.exercises().stream().map(this::exercise).toList()));
  }

  private Map<String, Object> exercise(Grade.Mark mark) {
    Exercise exercise = Course.find(mark.id());
    boolean begun = mark.status() != Status.TODO && mark.status() != Status.MISSING;
    boolean failed = begun && mark.status() != Status.PASSED;
    List<Map<String, Object>> files = new ArrayList<>();
    if (begun) {
      files.add(listing(mark.file(), submission.sources().get(mark.id()), mark.findings(), failed));
    }
    if (mark.suite() != null && mark.suite().caught() > 0) {
      String subject = exercise.subjectPath() + ".java";
      files.add(listing(subject, Bundle.text(subject), List.of(), !mark.suite().covers()));
    }
    return Map.of(
        "id",
        mark.id(),
        "points",
        grade.outcome(mark),
        "sum",
        Arithmetic.of(mark, grade),
        "remark",
        Objects.toString(mark.remark(), ""),
        "failure",
        failed ? mark.explanation() + "\n\nTo repeat: " + Feedback.repeat(mark, grade) : "",
        "files",
        files);
  }

  private Map<String, Object> listing(
      String file, String source, List<Finding> findings, boolean open) {
    List<Map<String, Object>> lines = new ArrayList<>();
    for (String text : source.lines().limit(MOST_LINES).toList()) {
      Integer number = lines.size() + 1;
      String ran =
          switch (coverage.statusOf(file, number)) {
            case ICounter.FULLY_COVERED -> "ran";
            case ICounter.PARTLY_COVERED -> "partly";
            case ICounter.NOT_COVERED -> "missed";
            default -> "";
          };
      List<String> found =
          findings.stream()
              .filter(finding -> number.equals(finding.line()))
              .map(Finding::message)
              .toList();
      lines.add(Map.of("number", number, "text", text, "ran", ran, "found", found));
    }
    return Map.of(
        "file", file, "open", open, "lines", lines, "cut", source.lines().count() > MOST_LINES);
  }
}
