package dev.csp.engine.reason;

/**
 * A <em>nogood</em> is facts that cannot all be true. It is a {@code long[]}, so that visiting one
 * takes a single load: a header, the two watched facts, then the rest.
 */
public final class Nogood {
  public static final int FIRST = 1;
  public static final int SECOND = 2;
  public static final long NO_FACT = -1;

  private static final long DELETED = -1;

  private Nogood() {}

  /** Returns an array with room for {@code facts}, which came from so many decision levels. */
  public static long[] withRoomFor(int facts, int levels) {
    long[] nogood = new long[FIRST + facts];
    nogood[0] = (long) levels << 32;
    return nogood;
  }

  /** Returns the nogood of {@code facts}, which came from so many decision levels. */
  public static long[] of(long[] facts, int levels) {
    long[] nogood = withRoomFor(facts.length, levels);
    System.arraycopy(facts, 0, nogood, FIRST, facts.length);
    return nogood;
  }

  /** Returns the number of levels that its facts came from. The fewer, the more it prunes. */
  public static int levels(long[] nogood) {
    return (int) (nogood[0] >> 32);
  }

  /** Returns a count of conflicts, which wraps round, as of its last use. */
  public static int lastUse(long[] nogood) {
    return (int) nogood[0];
  }

  public static void use(long[] nogood, int conflicts) {
    if (!isDeleted(nogood)) {
      nogood[0] = ((long) levels(nogood) << 32) | Integer.toUnsignedLong(conflicts);
    }
  }

  public static void delete(long[] nogood) {
    nogood[0] = DELETED;
  }

  public static boolean isDeleted(long[] nogood) {
    return nogood[0] == DELETED;
  }
}
