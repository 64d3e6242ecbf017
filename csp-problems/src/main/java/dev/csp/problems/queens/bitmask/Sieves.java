package dev.csp.problems.queens.bitmask;

import java.lang.reflect.Constructor;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** A kind of {@link Sieve}, with the name of the kernel that it makes. */
record Sieves(String kernel, IntFunction<Supplier<Sieve>> forWordBits) {
  static final Sieves PLAIN = new Sieves("join-long", wordBits -> always(plain(wordBits)));

  /** Narrower vectors do no better than plain words. */
  private static final int NARROWEST_USEFUL_VECTOR = 256;

  /** Returns one thread's source of the sieve to use next. */
  Supplier<Sieve> create(int wordBits) {
    return forWordBits.apply(wordBits);
  }

  static Sieves fastest() {
    return vector(NARROWEST_USEFUL_VECTOR).map(Sieves::afterWarmUp).orElse(PLAIN);
  }

  /**
   * Returns the size of an array that the default collector puts at the start of a heap region and
   * never moves, which is the only way to align one. Elsewhere it merely goes unaligned.
   */
  static int alignedArrayBytes() {
    return (int) Math.max(1 << 19, Math.min(Runtime.getRuntime().maxMemory() / 2048, 1 << 22));
  }

  private Sieves afterWarmUp() {
    return new Sieves(kernel, bits -> new WarmUp(plain(bits), forWordBits.apply(bits).get()));
  }

  private static Sieve plain(int wordBits) {
    return Outlined.sieve(new PlainSieve(wordBits));
  }

  private static Supplier<Sieve> always(Sieve sieve) {
    return () -> sieve;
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
          : Optional.of(
              new Sieves("join-vector-" + bits, wordBits -> always(make(constructor, wordBits))));
    } catch (ReflectiveOperationException | LinkageError e) {
      return Optional.empty(); // An incubating API may change in any later JDK.
    }
  }

  private static Sieve make(Constructor<? extends Sieve> constructor, int wordBits) {
    try {
      return Outlined.sieve(constructor.newInstance(wordBits));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot create the vector sieve", e);
    }
  }
}
