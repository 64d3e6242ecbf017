package dev.csp.engine.store;

import static com.google.common.base.Preconditions.checkArgument;

import dev.csp.model.DomainView;
import dev.csp.model.IntVar;
import java.util.List;

/** The store as a user's code reads it: by variable, and never by another model's. */
public class StoreView implements DomainView {
  protected final Store store;
  private final List<IntVar> variables;

  /** Shows {@code store}, whose first variables are the model's {@code variables}. */
  public StoreView(Store store, List<IntVar> variables) {
    this.store = store;
    this.variables = variables;
  }

  /** Returns the model's variables. */
  public final List<IntVar> variables() {
    return variables;
  }

  /** Returns the store's number for {@code variable}, or throws if it may not be used. */
  public int idOf(IntVar variable) {
    int x = variable.index();
    checkArgument(
        x < variables.size() && variables.get(x).equals(variable),
        "%s is not a variable of the model being solved",
        variable);
    return x;
  }

  @Override
  public final int min(IntVar variable) {
    return store.min(idOf(variable));
  }

  @Override
  public final int max(IntVar variable) {
    return store.max(idOf(variable));
  }

  @Override
  public final long size(IntVar variable) {
    return store.size(idOf(variable));
  }

  @Override
  public final boolean isFixed(IntVar variable) {
    return store.isFixed(idOf(variable));
  }

  @Override
  public final boolean contains(IntVar variable, long value) {
    return store.contains(idOf(variable), value);
  }

  @Override
  public final int next(IntVar variable, int value) {
    store.meter().spend(1);
    return store.next(idOf(variable), value);
  }

  @Override
  public final int previous(IntVar variable, int value) {
    store.meter().spend(1);
    return store.previous(idOf(variable), value);
  }
}
