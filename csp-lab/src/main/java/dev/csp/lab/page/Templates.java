package dev.csp.lab.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import com.google.common.xml.XmlEscapers;
import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;

/**
 * The Mustache templates, styles and scripts that lie beside one class.
 *
 * <p>A template reads the components of records and the entries of maps, and fails on a name that
 * it cannot find. {@code {{name}}} is safe as text or in a quoted attribute, in HTML and in SVG.
 * {@code {{>file}}} includes another template. A section is skipped for false, null, an empty
 * string or an empty list.
 */
public final class Templates {
  private final Class<?> owner;
  private final Mustache.Compiler compiler;

  private Templates(Class<?> owner) {
    this.owner = owner;
    this.compiler =
        Mustache.compiler()
            .emptyStringIsFalse(true)
            .strictSections(true)
            .withEscaper(XmlEscapers.xmlAttributeEscaper()::escape)
            .withCollector(new RecordCollector())
            .withLoader(file -> new StringReader(text(file)));
  }

  /** Returns the resources in the package of {@code owner}. */
  public static Templates beside(Class<?> owner) {
    return new Templates(owner);
  }

  /** Fills the template {@code file} from {@code values}. */
  public String render(String file, Object values) {
    return compiler.compile(text(file)).execute(values);
  }

  /** Returns {@code file} as it is. */
  public String text(String file) {
    try {
      return Resources.toString(owner.getResource(file), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
