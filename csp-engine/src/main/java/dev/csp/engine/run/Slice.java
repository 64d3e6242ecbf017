package dev.csp.engine.run;

import com.google.common.math.IntMath;
import dev.csp.plugin.Parts;
import java.io.Serializable;
import java.math.RoundingMode;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * Some of a plug-in's numbered parts: {@code first}, and every {@code stride}th after it.
 * Neighbouring parts are alike in size, so slices come out even.
 */
public record Slice(String plugin, String scheme, int first, int stride) implements Serializable {
  /** Returns those parts, numbered from 0. */
  Parts of(Parts whole) {
    return new Parts() {
      @Override
      public String scheme() {
        return scheme;
      }

      @Override
      public int size() {
        return IntMath.divide(whole.size() - first, stride, RoundingMode.CEILING);
      }

      @Override
      public int maxThreads() {
        return whole.maxThreads();
      }

      @Override
      public Map<String, Object> details() {
        return whole.details();
      }

      @Override
      public Counter newCounter(BooleanSupplier stop) {
        Counter counter = whole.newCounter(stop);
        return part -> counter.count(first + part * stride);
      }
    };
  }
}
