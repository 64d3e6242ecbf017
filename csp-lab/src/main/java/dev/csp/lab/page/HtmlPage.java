package dev.csp.lab.page;

/**
 * One self-contained HTML file, which may load nothing from elsewhere.
 *
 * @param title plain text
 * @param style CSS to follow the base stylesheet, trusted
 * @param body HTML, trusted
 * @param json data for the script, which finds it as the text of the element {@code #data}; it may
 *     be empty, and may hold any user's text
 * @param script JavaScript to run after the body, trusted; it may be empty
 */
public record HtmlPage(String title, String style, String body, String json, String script) {
  private static final Templates TEMPLATES = Templates.beside(HtmlPage.class);

  /** Returns the whole file. */
  public String html() {
    // In JSON a "<" can only stand inside a string, where its escape means the same.
    String inert = json.replace("<", "\\u003c");
    return TEMPLATES.render("page.html", new HtmlPage(title, style, body, inert, script));
  }
}
