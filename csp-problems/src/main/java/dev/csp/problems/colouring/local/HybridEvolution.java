package dev.csp.problems.colouring.local;

import dev.csp.problems.colouring.graph.Adjacency;
import dev.csp.problems.colouring.graph.Colours;
import dev.csp.problems.colouring.limit.SeededMeter;
import dev.csp.problems.colouring.limit.Slice;
import dev.csp.problems.colouring.local.TabuCol.Outcome;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * The hybrid evolutionary algorithm HEAD (Moalic and Gondran 2018), which crosses two colourings
 * and improves each child by {@link TabuCol}. It is at its best on graphs with little structure.
 */
public final class HybridEvolution implements ColouringLocalSearch {
  private static final int GENERATIONS_PER_ERA = 10;
  private static final int FIRST_MOVES_PER_VERTEX = 10;
  private static final int MOST_MOVES = 1 << 28;

  private final int size;
  private final int k;
  private final SplittableRandom random;
  private final SeededMeter meter;
  private final TabuCol tabu;
  private final Outcome blank;
  private int movesPerChild;
  private int generation;

  /** The first child of this generation, once it is grown, and the start of the second. */
  private @Nullable Outcome elder;

  private int[] younger;
  private Outcome bestOfEra;
  private Outcome bestOfLastEra;

  /** Starts from a colouring with {@code k} colours that leaves some vertices out. */
  public HybridEvolution(
      Adjacency graph, int k, int[] start, SplittableRandom random, SeededMeter meter) {
    this.size = graph.size();
    this.k = k;
    this.random = random;
    this.meter = meter;
    blank = new Outcome(new int[size], Long.MAX_VALUE);
    bestOfEra = blank;
    bestOfLastEra = blank;
    younger = blank.colours();
    movesPerChild = (int) Math.min(MOST_MOVES, (long) FIRST_MOVES_PER_VERTEX * size);
    tabu = new TabuCol(graph, k, random, meter);
    tabu.startFrom(start);
  }

  @Override
  public int @Nullable [] resume(Slice slice) {
    while (!tabu.isProper()) {
      if (slice.isOver()) {
        return null;
      } else if (tabu.moves() < movesPerChild) {
        tabu.move();
      } else if (elder == null) {
        elder = tabu.best();
        tabu.startFrom(younger);
      } else {
        breed(elder, tabu.best());
        elder = null;
      }
    }
    return tabu.best().colours();
  }

  private void breed(Outcome first, Outcome second) {
    bestOfEra = better(better(first, second), bestOfEra);
    int[] mother = first.colours();
    int[] father = second.colours();
    if (++generation % GENERATIONS_PER_ERA == 0) {
      // An ancestor brings back variety without losing much quality.
      if (bestOfLastEra.clashes() < Long.MAX_VALUE) {
        mother = bestOfLastEra.colours();
      }
      bestOfLastEra = bestOfEra;
      bestOfEra = blank;
    }
    int[] child = cross(mother, father);
    younger = cross(father, mother);
    if (Colours.classSizes(child, k)[0] == 0) {
      // The parents are alike. Longer searches keep the next pair apart for longer.
      movesPerChild = Math.min(MOST_MOVES, 2 * movesPerChild);
      generation = 0;
      bestOfEra = blank;
      bestOfLastEra = blank;
      child = blank.colours();
      younger = blank.colours();
    }
    tabu.startFrom(child);
  }

  private static Outcome better(Outcome first, Outcome second) {
    return first.clashes() <= second.clashes() ? first : second;
  }

  /**
   * Each parent in turn gives its class with the most vertices that the child has yet to colour.
   */
  private int[] cross(int[] mother, int[] father) {
    int[][] parents = {mother, father};
    int[][] sizes = {Colours.classSizes(mother, k), Colours.classSizes(father, k)};
    int[] child = new int[size];
    for (int colour = 1; colour <= k; colour++) {
      int[] giver = parents[(colour - 1) % 2];
      int given = largest(sizes[(colour - 1) % 2]);
      for (int vertex = 0; vertex < size; vertex++) {
        if (giver[vertex] == given && child[vertex] == 0) {
          child[vertex] = colour;
          sizes[0][mother[vertex]]--;
          sizes[1][father[vertex]]--;
        }
      }
      meter.spend(size);
    }
    return child;
  }

  private int largest(int[] sizes) {
    int offset = random.nextInt(k);
    int largest = 1 + offset;
    for (int i = 1; i < k; i++) {
      int colour = 1 + (offset + i) % k;
      largest = sizes[colour] > sizes[largest] ? colour : largest;
    }
    return largest;
  }
}
