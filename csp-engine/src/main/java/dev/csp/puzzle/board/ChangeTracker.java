package dev.csp.puzzle.board;

import dev.csp.model.IntVar;
import java.util.IdentityHashMap;
import java.util.List;

/** Remembers when a way of deducing was last tried, so as not to try again until a change. */
public final class ChangeTracker<K> {
  private final Board board;
  private final IdentityHashMap<K, Integer> since = new IdentityHashMap<>();

  public ChangeTracker(Board board) {
    this.board = board;
  }

  public void note(K place) {
    since.put(place, board.now());
  }

  public boolean isUnchanged(K place, List<IntVar> scope) {
    int time = since.getOrDefault(place, -1);
    board.store.meter().spend(scope.size());
    for (IntVar x : scope) {
      if (board.changedAt(x) >= time) {
        return false;
      }
    }
    return true;
  }
}
