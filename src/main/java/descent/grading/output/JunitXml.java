package descent.grading.output;

import descent.course.Course;
import descent.course.Workspace;
import descent.grading.marks.Grade;
import descent.io.Text;
import descent.runner.CheckList;
import descent.runner.Failure;
import java.io.StringWriter;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * A grade as JUnit XML: a suite for each exercise that counts, and a case for each check, run or
 * not.
 */
final class JunitXml {
  private JunitXml() {}

  static String of(Grade grade) {
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      xml.writeStartElement("testsuites");
      for (Grade.Mark mark : grade.counted()) {
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", mark.id());
        xml.writeAttribute("tests", Integer.toString(mark.total()));
        xml.writeAttribute("failures", Integer.toString(mark.total() - mark.passed()));
        for (String check : CheckList.of(Course.find(mark.id()))) {
          writeCase(xml, mark, check);
        }
        xml.writeEndElement();
      }
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }

  private static void writeCase(XMLStreamWriter xml, Grade.Mark mark, String check)
      throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement("testcase");
    // GitLab drops repeated names, and exercises share many of their checks.
    xml.writeAttribute("name", mark.id() + ": " + check);
    xml.writeAttribute("classname", mark.id());
    xml.writeAttribute("file", Workspace.EXERCISES + "/" + mark.file());
    if (!mark.passedChecks().contains(check)) {
      String message =
          mark.failures().stream()
              .skip(1)
              .filter(failure -> failure.check().equals(check))
              .map(Failure::message)
              .findFirst()
              .orElseGet(mark::explanation);
      xml.writeStartElement("failure");
      xml.writeAttribute("message", mark.status().label());
      xml.writeCharacters(Text.printable(message));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }
}
