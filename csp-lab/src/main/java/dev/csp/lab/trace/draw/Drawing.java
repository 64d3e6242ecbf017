package dev.csp.lab.trace.draw;

import dev.csp.lab.page.Templates;

/**
 * Part of a picture, with its top left corner at the origin.
 *
 * @param svg elements that carry their own colours, which a page's style sheet may override
 */
public record Drawing(int width, int height, String svg) {
  static final Templates TEMPLATES = Templates.beside(Drawing.class);

  /** Returns an element for a page, with a layer on top for its script to draw in. */
  String inPage() {
    return TEMPLATES.render("stage.svg", this);
  }
}
