package dev.csp.examples;

import com.google.common.base.Ascii;
import dev.csp.problem.Problem;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Reads enrolments for {@link ExamTimetabling}: the numbers of one student's exams on each line.
 */
final class StuFile {
  private static final int MAX_EXAMS = 5000;
  private static final int MAX_PER_STUDENT = 100;

  private StuFile() {}

  static Problem read(Reader text, String source) throws IOException {
    Lines lines = Lines.read(text, source);
    if (Ascii.toLowerCase(source).endsWith(".crs")) {
      throw lines.error("a .crs file has only the sizes of the exams; give the .stu file");
    }
    lines.skipProse();
    List<List<String>> students = new ArrayList<>();
    Set<String> all = new HashSet<>();
    for (Line line; (line = lines.next()) != null; ) {
      List<String> exams =
          line.numbers("an exam", 0, Integer.MAX_VALUE).stream()
              .distinct()
              .map(String::valueOf)
              .toList();
      all.addAll(exams);
      if (exams.size() > MAX_PER_STUDENT || all.size() > MAX_EXAMS) {
        throw line.error(
            "this is past the limit of %s exams, or %s for one student",
            MAX_EXAMS, MAX_PER_STUDENT);
      }
      students.add(exams);
    }
    if (students.isEmpty()) {
      throw lines.error("expected a line of exam numbers for each student, but found none");
    }
    return ExamTimetabling.problem(students);
  }
}
