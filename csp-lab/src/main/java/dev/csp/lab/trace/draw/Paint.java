package dev.csp.lab.trace.draw;

import java.util.List;

/** How a colour's number is shown: a fill, and ink that can be read on it. */
record Paint(String fill, String ink) {
  /** Okabe and Ito's palette, whose hues survive colour blindness. */
  private static final List<Integer> FIRST =
      List.of(0x0072b2, 0xe69f00, 0x009e73, 0xf0e442, 0xcc79a7, 0x56b4e9, 0xd55e00, 0x555555);

  static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
  private static final int WHITE = 0xffffff;

  static Paint of(int colour) {
    int rgb = colour < 1 ? WHITE : colour <= FIRST.size() ? FIRST.get(colour - 1) : hue(colour);
    double brightness = 0.3 * (rgb >> 16) + 0.59 * (rgb >> 8 & 0xff) + 0.11 * (rgb & 0xff);
    return new Paint("#%06x".formatted(rgb), brightness < 115 ? "#ffffff" : "#14181f");
  }

  private static int hue(int colour) {
    int rgb = 0;
    for (int channel = 0; channel < 3; channel++) {
      double wave = Math.cos(colour * GOLDEN_ANGLE + channel * 2 * Math.PI / 3);
      rgb = rgb << 8 | (int) (150 + 20 * (colour % 3) + 65 * wave);
    }
    return rgb;
  }
}
