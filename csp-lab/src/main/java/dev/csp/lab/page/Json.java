package dev.csp.lab.page;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;

/** Writes JSON. */
public final class Json {
  private Json() {}

  /** Returns one line. The values are texts, numbers, and arrays, lists and maps of them. */
  public static String of(Map<String, ?> fields) {
    try {
      return JSON.std.asString(fields);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
