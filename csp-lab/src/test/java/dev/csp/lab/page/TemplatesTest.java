package dev.csp.lab.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

class TemplatesTest {
  private static final Templates TEMPLATES = Templates.beside(TemplatesTest.class);

  record Item(String name) {}

  @Test
  void namesStayText() throws Exception {
    String name = "\"><script>'{{x}}' &amp; \n</text>";
    String svg = TEMPLATES.render("list.svg", Map.of("items", List.of(new Item(name + "\0"))));
    Element text =
        (Element)
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(svg)))
                .getDocumentElement()
                .getFirstChild();
    assertThat(text.getTextContent()).isEqualTo(name + "\ufffd");
    assertThat(text.getAttribute("id")).isEqualTo(name + "\ufffd");
  }

  @Test
  void aMisspeltNameFails() {
    assertThatThrownBy(() -> TEMPLATES.render("list.svg", new Item("a")))
        .hasMessageContaining("items");
  }

  @Test
  void aPageHoldsItsPartsAndTheColours() {
    assertThat(new HtmlPage("a < b", "p {}", "<p>", "", "go()").html())
        .contains("<title>a &lt; b</title>", "--series-0", "p {}", "<p>", "<script>\ngo()");
    assertThat(new HtmlPage("", "", "", "", "").html()).doesNotContain("<script");
  }

  @Test
  void dataCannotEndItsScript() throws Exception {
    ObjectMapper mapper = new ObjectMapper();
    String name = "</script><!--<script>\\<{{title}}";
    String html = new HtmlPage("", "", "", mapper.writeValueAsString(name), "").html();
    String data = html.substring(html.indexOf("id=\"data\">") + 10, html.indexOf("</script>"));
    assertThat(data).doesNotContain("<");
    assertThat(mapper.readValue(data, String.class)).isEqualTo(name);
  }
}
