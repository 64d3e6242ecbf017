package dev.csp.problems.queens.bitmask;

import java.lang.reflect.Constructor;
import java.util.Optional;
import java.util.function.IntFunction;

/** A kind of {@link Sieve}, with the name of the kernel that it makes. */
record Sieves(String kernel, IntFunction<Sieve> forWordBits) {
  static final Sieves PLAIN = new Sieves("join-long", PlainSieve::new);

  /** Narrower vectors do no better than plain words. */
  private static final int NARROWEST_USEFUL_VECTOR = 256;

  Sieve create(Geometry geometry) {
    return forWordBits.apply(geometry.wordBits());
  }

  static Sieves fastest() {
    return vector(NARROWEST_USEFUL_VECTOR).orElse(PLAIN);
  }

  /** Returns the vector sieves, if this JVM has the Vector API and vectors of so many bits. */
  static Optional<Sieves> vector(int leastBits) {
    Optional<Module> vectorApi = ModuleLayer.boot().findModule("jdk.incubator.vector");
    if (vectorApi.isEmpty()) {
      return Optional.empty();
    }
    // Requiring an incubating module would make every user's build and launch print a warning.
    Sieves.class.getModule().addReads(vectorApi.get());
    try {
      Constructor<? extends Sieve> constructor =
          Class.forName(Sieves.class.getPackageName() + ".VectorSieve")
              .asSubclass(Sieve.class)
              .getDeclaredConstructor(int.class);
      int bits = (int) constructor.getDeclaringClass().getDeclaredMethod("usableBits").invoke(null);
      return bits < leastBits
          ? Optional.empty()
          : Optional.of(new Sieves("join-vector-" + bits, wordBits -> make(constructor, wordBits)));
    } catch (ReflectiveOperationException | LinkageError e) {
      return Optional.empty(); // An incubating API may change in any later JDK.
    }
  }

  private static Sieve make(Constructor<? extends Sieve> constructor, int wordBits) {
    try {
      return constructor.newInstance(wordBits);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot create the vector sieve", e);
    }
  }
}
