package dev.csp.puzzle.check;

import com.google.common.collect.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Drops items from a list for as long as some property survives. It drops many at once while that
 * works, so a few needed items among n take about log n tests each, and n of them about n in all.
 * What is {@link #kept} has the property at every moment, even if a test throws.
 */
public final class DeletionMinimiser<T> {
  private final Set<T> needed = new HashSet<>();
  private final Set<T> putOff = new HashSet<>();
  private Set<T> blamed = Set.of();
  private List<T> kept;

  /** Starts from distinct {@code items} that have the property. */
  public DeletionMinimiser(List<T> items) {
    this.kept = items;
  }

  /** Returns what one pass leaves of {@code items}, trying the earliest first. */
  public static <T> List<T> shrink(List<T> items, Predicate<List<T>> survives) {
    DeletionMinimiser<T> shrinker = new DeletionMinimiser<>(items);
    shrinker.pass(items, survives);
    return shrinker.kept;
  }

  public List<T> kept() {
    return kept;
  }

  /** Records that {@code item} can never go, and returns whether that is news. */
  public boolean markNeeded(T item) {
    return needed.add(item);
  }

  /** Lets a test that is about to pass say that even {@code fewer} have the property. */
  public void suffice(List<T> fewer) {
    kept = fewer;
  }

  /** Lets a test that is about to fail say that one of {@code items} must stay. */
  public void blame(Collection<T> items) {
    blamed = new HashSet<>(items);
  }

  public boolean isMinimal() {
    return needed.containsAll(kept);
  }

  /** Tries to drop each kept item that is not known to be needed, in the given order. */
  public void pass(List<T> order, Predicate<List<T>> survives) {
    Deque<T> pending = new ArrayDeque<>(order);
    int size = Math.max(1, pending.size() / 2);
    boolean lucky = false;
    for (List<T> batch = take(pending, size); !batch.isEmpty(); batch = take(pending, size)) {
      Set<T> dropped = new HashSet<>(batch);
      int before = kept.size();
      List<T> rest = kept.stream().filter(item -> !dropped.contains(item)).toList();
      blamed = Set.of();
      boolean survived = survives.test(rest);
      if (survived) {
        if (kept.size() == before) {
          kept = rest;
        } else {
          pending.retainAll(new HashSet<>(kept));
        }
        size = lucky ? 2 * batch.size() : batch.size();
      } else if (!blamed.isEmpty() && blamed.size() < batch.size() && putOff.addAll(blamed)) {
        // The others deserve another try as they are.
        for (T item : Lists.reverse(batch)) {
          if (blamed.contains(item)) {
            pending.addLast(item);
          } else {
            pending.push(item);
          }
        }
        size = batch.size() - blamed.size();
      } else if (batch.size() > 1) {
        Lists.reverse(batch).forEach(pending::push);
        size = batch.size() / 2;
      }
      lucky = survived;
    }
  }

  private List<T> take(Deque<T> pending, int size) {
    List<T> batch = new ArrayList<>();
    while (batch.size() < size && !pending.isEmpty()) {
      T item = pending.pop();
      if (!needed.contains(item)) {
        batch.add(item);
      }
    }
    return batch;
  }
}
