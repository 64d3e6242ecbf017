package dev.csp.problems.queens.bitmask.sieve;

import com.google.common.base.Throwables;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.function.IntFunction;

/**
 * Wrappers that keep the JIT compiler from inlining a call, by making it through a method handle
 * that is not a constant. Otherwise it compiles the same loops into caller after caller, which
 * takes longer than a small count, and may run out of budget and leave vector code unoptimised.
 */
public final class NoInlining {
  private NoInlining() {}

  public static IntFunction<long[]> builder(IntFunction<long[]> builder) {
    MethodHandle apply = bind(builder, IntFunction.class, "apply", Object.class, int.class);
    return columns -> {
      try {
        Object table = apply.invokeExact(columns);
        return (long[]) table;
      } catch (Throwable thrown) {
        throw unchecked(thrown);
      }
    };
  }

  static Sieve sieve(Sieve sieve) {
    MethodHandle load = bind(sieve, Sieve.class, "load", void.class, long[].class, int.class);
    MethodHandle sift = bind(sieve, Sieve.class, "sift", long.class, long[].class, int.class);
    int capacity = sieve.capacity();
    return new Sieve() {
      @Override
      public int capacity() {
        return capacity;
      }

      @Override
      public void load(long[] bottoms, int size) {
        try {
          load.invokeExact(bottoms, size);
        } catch (Throwable thrown) {
          throw unchecked(thrown);
        }
      }

      @Override
      public long sift(long[] tops, int size) {
        try {
          return (long) sift.invokeExact(tops, size);
        } catch (Throwable thrown) {
          throw unchecked(thrown);
        }
      }
    };
  }

  private static <T> MethodHandle bind(
      T target, Class<T> type, String method, Class<?> result, Class<?>... parameters) {
    try {
      return MethodHandles.lookup()
          .findVirtual(type, method, MethodType.methodType(result, parameters))
          .bindTo(target);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(method, e);
    }
  }

  private static RuntimeException unchecked(Throwable thrown) {
    Throwables.throwIfUnchecked(thrown);
    return new IllegalStateException(thrown);
  }
}
